import { count } from "../../formats/wording.ts";
import { filesUnder, someFiles } from "../system/folders.ts";
import { printNote } from "../terminal/notes.ts";

/** Files that are not worth opening, or that may quote a maze without being one. */
const OTHER_ENDINGS = [
  "md|rst|html?|tex|pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|ipynb|ya?ml|toml|lock|log",
  "c|cc|cpp|h|hpp|cs|java|kt|py|rb|rs|go|[cm]?js|ts|sh|bat|o|so|dll|exe|class|jar|pyc",
  "zip|gz|tgz|xz|bz2|7z|rar|tar|iso|mp[34]|mov|avi|mkv|wav|bak|orig|tmp",
];
const OTHER_NAME = new RegExp(
  `(\\.(${OTHER_ENDINGS.join("|")})|~|[/\\\\](readme|licen[cs]e)(\\.txt)?)$`,
  "i",
);

/** A file of such a name was meant as a maze, so passing over it would hide its damage. */
const MAZE_NAME = /(\.(maz|maze|num|grid)|(^|[/\\])laberintos\.txt)$/i;

const NUMBER_WIDTH = 20;

/** Sorts `2.txt` before `10.txt`, and a folder's files together, on any machine alike. */
function orderOf(path: string): string {
  return path.toLowerCase().replace(/[/\\]/g, "\0")
    .replace(/\d+/g, (digits) => digits.padStart(NUMBER_WIDTH, "0"));
}

/** The files under a folder that may hold mazes or fields, and a tally of those that do not. */
export class FolderSearch {
  /** The files to try, in the order in which a person would list them. */
  readonly files: readonly string[];
  readonly #others: string[];
  readonly #total: number;

  constructor(readonly folder: string) {
    const all = Array.from(filesUnder(folder), (path) => ({ path, order: orderOf(path) }))
      .sort((a, b) => a.order < b.order ? -1 : a.order > b.order ? 1 : 0)
      .map(({ path }) => path);
    const isOther = (path: string): boolean => OTHER_NAME.test(`/${path}`);
    this.files = all.filter((path) => !isOther(path));
    this.#others = all.filter(isOther);
    this.#total = all.length;
  }

  /** Whether every file was passed over. */
  get isBarren(): boolean {
    return this.#others.length === this.#total;
  }

  /** Whether a file's name says that it holds a `noun`, so that it must not be passed over. */
  promises(file: string, noun: string): boolean {
    return noun === "maze" && MAZE_NAME.test(file);
  }

  passOver(file: string): void {
    this.#others.push(file);
  }

  notePassedOver(): void {
    const others = this.#others;
    if (others.length === 0) return;
    printNote(`passed over ${count(others.length, "other file")}: ${someFiles(others)}`);
  }
}
