import { basename, dirname, relative, resolve, sep } from "node:path";
import { type Diagnostic, WHOLE_FILE } from "../../../formats/diagnostic.ts";
import { usageError } from "../../../formats/error.ts";
import {
  type Foreign,
  HEAD_BYTES,
  notStatistics,
  sniffStats,
  type StatsFormat,
  statsLayout,
} from "../../../formats/stats/sniff.ts";
import type { Chunks } from "../../../formats/text.ts";
import { count, quoted } from "../../../formats/wording.ts";
import { PLAYER_FOLDER_MEND } from "../../stats/classic_ledger.ts";
import { attempt, unlessMissing } from "../../system/failure.ts";
import { infoIfPresent, readHead, sizeOf } from "../../system/file_part.ts";
import { filesUnder, someFiles } from "../../system/folders.ts";
import { isStandardInput, lendInput } from "../../system/input.ts";
import { realPath } from "../../system/real_path.ts";
import { Spool } from "../../system/spool.ts";
import { hasClassicName, playerOfFile, type Twins, twinsOf } from "./classic_names.ts";

/** A statistics file that can be read any number of times. */
export interface StatsSource {
  readonly file: string;
  readonly format: StatsFormat;
  /** Whose games a classic file's name says they are; null for a history or a pipe. */
  readonly player: string | null;
  /** Whether the file is the target's twin, and so begins with all that the target holds. */
  readonly extendsTarget?: boolean;
  /** Whether it is a plain file, and not a pipe. */
  readonly isFile: boolean;
  /** Each chunk may be written over by the next. */
  chunks(): Chunks;
}

export interface SearchOptions {
  /** The file being merged into, which is no source. */
  readonly target?: string;
  /** Whether a path that names nothing is taken as a file without games. */
  readonly allowMissing?: boolean;
  /** Whether a folder's unreadable `Estadisticas.txt` or history is passed over, not refused. */
  readonly skipBad?: boolean;
  /** Which folder under a given one names the player of a classic file, from 1. */
  readonly playerFolder?: number;
}

const BACKUP_NAME = /(\.(bak|old|orig|tmp)|~)$/i;
/** What a player might hand in in place of a statistics file, such as an archive or a workbook. */
const HANDED_IN_NAME = /\.(txt|[ct]sv|jsonl|xlsx?|ods|docx?|rtf|zip|rar|7z)$/i;

const USUAL_LINE_BYTES = 270;

/** Roughly how many games the histories among some sources hold. */
export function gamesExpectedIn(sources: readonly StatsSource[]): number {
  const histories = sources.filter(({ format, isFile }) => format === "history" && isFile);
  return histories.reduce((sum, { file }) => sum + sizeOf(file), 0) / USUAL_LINE_BYTES;
}

function leftOut(path: string, { what }: Foreign): string {
  return `${path} is left out: it is ${what}`;
}

/** The names by which a file is known again, through symbolic and hard links alike. */
function identitiesOf(path: string): string[] {
  const info = infoIfPresent(path);
  const real = attempt(`read ${path}`, () => unlessMissing(() => realPath(path))) ?? path;
  // A number too large to be exact could make two files look like one.
  return info?.ino && Number.isSafeInteger(info.ino) ? [real, `${info.dev}:${info.ino}`] : [real];
}

/** The statistics files that some paths lead to, each once. Declare it with `using`. */
export class StatsSources implements Disposable {
  readonly list: StatsSource[] = [];
  /** What was left out or read in another file's place, and why. */
  readonly notes: string[] = [];
  readonly #options: SearchOptions;
  readonly #target: Set<string>;
  readonly #seen = new Set<string>();
  readonly #spools = new DisposableStack();

  private constructor(options: SearchOptions) {
    this.#options = options;
    this.#target = new Set(options.target === undefined ? [] : identitiesOf(options.target));
  }

  static async find(paths: readonly string[], options: SearchOptions): Promise<StatsSources> {
    if (!Array.isArray(paths) || !paths.every((path) => typeof path === "string")) {
      throw usageError("expected a list of files or folders");
    }
    const { playerFolder = 1 } = options;
    if (!Number.isSafeInteger(playerFolder) || playerFolder < 1) {
      throw usageError(`the player's folder is a whole number from 1, not ${playerFolder}`);
    }
    using onFailure = new DisposableStack();
    const sources = onFailure.use(new StatsSources(options));
    for (const path of paths) await sources.#addNamed(path);
    onFailure.move();
    return sources;
  }

  async #addNamed(path: string): Promise<void> {
    if (isStandardInput(path)) return await this.#addPipe("-");
    const info = infoIfPresent(path);
    if (info?.isDirectory) return this.#addFolder(path);
    if (info && !info.isFile) return await this.#addPipe(path);
    if (!info && this.#options.allowMissing) return;
    if (this.#isTarget(path)) this.notes.push(`${path} is the target, so it is not a source`);
    else if (!this.#addFile(path)) this.notes.push(`${path} is given twice, and counts once`);
  }

  async #addPipe(file: string): Promise<void> {
    if (this.#seen.has(file)) return;
    this.#seen.add(file);
    const spool = this.#spools.use(await Spool.of(file));
    const { format } = statsLayout(spool.head(HEAD_BYTES), file);
    this.list.push({ file, format, player: null, isFile: false, chunks: () => spool.chunks() });
  }

  #addFolder(folder: string): void {
    const others: string[] = [];
    let found = 0;
    for (const path of filesUnder(folder)) {
      if (this.#isTarget(path)) continue;
      const layout = BACKUP_NAME.test(path) ? null : sniffStats(readHead(path, HEAD_BYTES), path);
      // Passing over a file of such a name could lose a player's games unnoticed.
      const isExpected = hasClassicName(path) || basename(path) === "history.jsonl";
      if (layout?.format && (isExpected || !layout.isBlank)) {
        this.#addFile(path, folder);
        found++;
      } else if (layout?.format === null && isExpected) {
        if (!this.#options.skipBad) throw notStatistics(path, layout);
        this.notes.push(leftOut(path, layout));
      } else if (layout?.format !== null) others.push(path);
      else if (layout.isBoard) continue;
      else if (HANDED_IN_NAME.test(path)) this.notes.push(leftOut(path, layout));
      else others.push(path);
    }
    if (found === 0) this.notes.push(`${folder} holds no statistics files`);
    if (others.length === 0) return;
    this.notes.push(`passed over ${count(others.length, "other file")}: ${someFiles(others)}`);
  }

  /** Whether the path was new. */
  #addFile(path: string, folder?: string): boolean {
    const identities = identitiesOf(path);
    if (identities.some((identity) => this.#seen.has(identity))) return false;
    for (const identity of identities) this.#seen.add(identity);
    const { format } = statsLayout(readHead(path, HEAD_BYTES), path);
    const twins = format === "classic" ? twinsOf(path) : null;
    const player = format === "classic" ? this.#playerOf(twins?.main ?? path, folder) : null;
    if (twins) this.#addTwins(twins, player);
    else this.#push(path, { format, player });
    return true;
  }

  #playerOf(path: string, folder: string | undefined): string {
    const { playerFolder } = this.#options;
    if (playerFolder === undefined) return playerOfFile(path);
    const folders = folder === undefined ? [] : relative(folder, path).split(sep).slice(0, -1);
    const name = folders[playerFolder - 1]?.normalize("NFC");
    if (name) return name;
    this.notes.push(
      `${path} is not ${count(playerFolder, "folder")} deep in a source folder, so its player is ` +
        quoted(playerOfFile(path)),
    );
    return playerOfFile(path);
  }

  /** A warning for each name that classic files in different folders have: it may be two people. */
  sharedNames(): Diagnostic[] {
    const classic = this.list.filter(({ player }) => player !== null);
    return [...Map.groupBy(classic, ({ player }) => player!)].flatMap(([player, sources]) => {
      const files = sources.map(({ file }) => file);
      if (new Set(files.map((file) => dirname(resolve(file)))).size === 1) return [];
      return [{
        ...WHOLE_FILE,
        file: files[0],
        level: null,
        severity: "warning",
        code: "shared-name",
        message: `files in different folders count as one player, ${quoted(player)}: ` +
          files.join(", "),
        mend: PLAYER_FOLDER_MEND,
      }];
    });
  }

  #addTwins({ main, scratch, longer }: Twins, player: string | null): void {
    const pair = `twins ${identitiesOf(main)[0]}`;
    if (this.#seen.has(pair)) return;
    this.#seen.add(pair);
    this.notes.push(
      `${main} and ${basename(scratch)} are one source, since one is the start of the other: ` +
        `the longer, ${basename(longer)}, counts`,
    );
    if (this.#isTarget(longer)) return;
    this.#push(longer, {
      format: statsLayout(readHead(longer, HEAD_BYTES), longer).format,
      player,
      extendsTarget: this.#isTarget(main) || this.#isTarget(scratch),
    });
  }

  #push(file: string, about: Omit<StatsSource, "file" | "isFile" | "chunks">): void {
    this.list.push({ file, ...about, isFile: true, chunks: () => lendInput(file) });
  }

  #isTarget(path: string): boolean {
    return identitiesOf(path).some((identity) => this.#target.has(identity));
  }

  [Symbol.dispose](): void {
    this.#spools.dispose();
  }
}
