import { Reporter, WHOLE_FILE } from "../diagnostic.ts";
import { usageError } from "../error.ts";
import { MAX_LINE_BYTES } from "../limits.ts";
import { checkLineLengths } from "../text.ts";
import { type Legend, MazeSource, type ReadMazeOptions } from "./codec.ts";
import type { MazeFile, MazeLevel } from "./maze.ts";
import { formatNamed, formatsWith, type MazeFormat } from "./table.ts";

/**
 * Reads the mazes in a file of any known format. Bad content gives diagnostics, never a throw.
 *
 * @example
 * ```ts
 * import { readMazes } from "@tauler/tauler/formats";
 *
 * const { format, levels } = await readMazes(new TextEncoder().encode("#####\n#S.E#\n#####\n"));
 * console.log(format, levels[0].maze?.start); // grid [ 1, 1 ]
 * ```
 */
export async function readMazes(
  bytes: Uint8Array,
  options: ReadMazeOptions = {},
): Promise<MazeFile> {
  const { file = "-", from, legend } = options;
  if (!(bytes instanceof Uint8Array)) throw usageError("a maze file is read from a Uint8Array");
  if (legend) checkLegend(legend);
  const source = new MazeSource(file, bytes);
  const reporter = new Reporter(file);
  const isWithinLimits = ({ traits }: MazeFormat): boolean =>
    traits.includes("binary") || traits.includes("long-lines") ||
    checkLineLengths(source.lines, MAX_LINE_BYTES, reporter);
  let format: MazeFormat | undefined;
  for (const candidate of from === undefined ? formatsWith("read") : [formatNamed(from, "read")]) {
    if (!isWithinLimits(candidate)) {
      return { file, format: null, levels: [], diagnostics: reporter.diagnostics() };
    }
    if (from === undefined && !await recognises(candidate, source, options)) continue;
    format = candidate;
    break;
  }
  const levels = format ? await (await format.load()).read!(source, options) : [];
  if (!Array.isArray(levels)) {
    reporter.error("unknown-format", () => ({ ...WHOLE_FILE, ...levels }));
    return { file, format: null, levels: [], diagnostics: reporter.diagnostics() };
  }
  if (!format || levels.length === 0) {
    const { reportUnknownFormat } = await import("./unknown.ts");
    const diagnostics = reportUnknownFormat(source, from === undefined ? undefined : format?.name);
    return { file, format: null, levels, diagnostics };
  }
  const ignoresLegend = legend && !format.traits.includes("legend");
  const withNote = (level: MazeLevel): MazeLevel => ({
    ...level,
    notes: [...level.notes, `--legend does not apply to the format ${format.name}`],
  });
  return {
    file,
    format: format.name,
    levels: ignoresLegend ? levels.map(withNote) : levels,
    diagnostics: [],
  };
}

async function recognises(
  format: MazeFormat,
  source: MazeSource,
  options: ReadMazeOptions,
): Promise<boolean> {
  if (format.mayBe && !format.mayBe(source)) return false;
  return (format.sniff ?? (await format.load()).recognises!)(source, options);
}

const LEGEND_KEYS = ["wall", "floor", "start", "goal"];

function checkLegend(legend: Legend): void {
  const given = Object.values(legend).filter((symbols) => symbols !== undefined);
  if (new Set(given).size < given.length) {
    throw usageError("the legend gives one symbol two meanings", "give each its own symbol");
  }
  for (const [key, symbols] of Object.entries(legend)) {
    if (symbols === undefined) continue;
    if (!LEGEND_KEYS.includes(key) || typeof symbols !== "string" || symbols === "") {
      throw usageError(
        `the legend cannot have "${key}=${symbols}"`,
        'give a symbol to any of the four, as in --legend "wall=#,floor=.,start=A,goal=B"',
      );
    }
  }
}
