import { looksLikeCarambola } from "../carambola/sniff.ts";
import { type Diagnostic, Reporter, WHOLE_FILE } from "../diagnostic.ts";
import { looksLikeMinefield } from "../minefield/sniff.ts";
import type { MazeSource } from "./codec.ts";

const OPENING_BYTES = 512;

/** Files that people take for mazes: how each begins, what it is, and what to do. */
const LOOK_ALIKES: readonly (readonly [RegExp, string, string])[] = [
  [/^\s*$/, "this file is empty", "check that it was saved"],
  [
    /^(RIFF.{4}WEBP|%PDF|II\*\0|MM\0\*)/s,
    "this is a kind of picture that tauler does not read",
    "save it as PNG, as `pdftoppm -png` does with a page of a PDF",
  ],
  [
    /^\s*<(!doctype )?html\b/i,
    "this is a web page, not a maze file",
    "download the file itself; on GitHub, that is the Raw button",
  ],
  [
    /^version \d.*\n.*\.map\s/,
    "this is a list of Moving AI problems, not a map",
    "run `tauler maze solve MAP --scen FILE`",
  ],
  [
    /^\s*\{\s*"format": ?"tauler-replay"/,
    "this is a replay, not a maze file",
    "watch it with `tauler replay`",
  ],
  [
    /^\s*(\[\s*)*\{\s*"/,
    "this looks like JSON, but tauler finds no maze in it",
    "give it a list of rows, or a width and a height beside its list of walls",
  ],
  [
    /=\s*[[{]\s*[[{]/,
    "this looks like source code, not a maze file",
    "to read its first list of lists as a maze, pass --from matrix",
  ],
  [
    /^([\da-f]*[a-f][\da-f]*\n){2}/i,
    "these look like rows of the format hex, without its entry and exit lines",
    "add a blank line and two lines X,Y, or pass --from hex with --start and --goal",
  ],
];

/** Says what a file that holds no maze is instead, as far as that can be told. */
export function reportUnknownFormat(source: MazeSource, insisted?: string): Diagnostic[] {
  const [message, mend] = insisted
    ? [`there is no maze of the format ${insisted} in this file`, "check --from, or leave it out"]
    : describe(source);
  const reporter = new Reporter(source.file);
  reporter.error("unknown-format", () => ({ ...WHOLE_FILE, message, mend }));
  return reporter.diagnostics();
}

function describe({ bytes, lines }: MazeSource): readonly string[] {
  const head = lines.bytes.subarray(0, OPENING_BYTES);
  if (head.includes(0) && bytes.every((byte) => byte < 16)) {
    return [
      `this looks like the format maz, but it has ${bytes.length} bytes and not 256`,
      "copy the file again, as binary",
    ];
  }
  if (looksLikeMinefield(lines)) {
    return ["this is a minefield, not a maze", "use the commands under `tauler mines`"];
  }
  if (looksLikeCarambola(lines)) {
    return ["this is a file of carambola, not a maze", "use the commands under `tauler carambola`"];
  }
  const opening = String.fromCharCode(...head);
  const known = LOOK_ALIKES.find(([pattern]) => pattern.test(opening));
  if (known) return [known[1], known[2]];
  return [
    "this is not a maze in any format that tauler knows",
    "`tauler maze formats` lists them; --from FORMAT insists on one, and " +
    '--legend "wall=#,floor=." names unusual symbols',
  ];
}
