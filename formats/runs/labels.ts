import { count } from "../wording.ts";
import { type Combination, COMBINATION_KEYS, type CombinationKey, type PooledRow } from "./rows.ts";

/** The values of these say what they are without their key. */
const SELF_EVIDENT: readonly CombinationKey[] = ["game", "agent", "file", "algorithm", "size"];

export function keyLabel(key: CombinationKey): string {
  return key === "maxMoves" ? "max moves" : key;
}

/** Some of a combination in words, such as "tremaux, 21x21, braid 0.5". */
export function describe(
  combination: Partial<Combination>,
  keys: readonly CombinationKey[],
): string {
  return keys.flatMap((key) => {
    const value = combination[key];
    if (value === undefined) return [];
    if (value === true) return [key];
    return [SELF_EVIDENT.includes(key) ? value : `${keyLabel(key)} ${value}`];
  }).join(", ");
}

/** The keys that tell some rows apart. */
export function varyingKeys(rows: readonly Partial<Combination>[]): CombinationKey[] {
  const varying = COMBINATION_KEYS.filter((key) => rows.some((row) => row[key] !== rows[0][key]));
  const distinct = (keys: readonly CombinationKey[]): number =>
    new Set(rows.map((row) => describe(row, keys))).size;
  // The default cap follows the board's size, and is then no sweep of its own.
  const withoutCap = varying.filter((key) => key !== "maxMoves");
  return distinct(withoutCap) === distinct(varying) ? withoutCap : varying;
}

/** How many levels of files some rows were played on. */
export function countLevels(rows: readonly Partial<Combination>[]): number {
  const played = rows.filter((row) => row.file !== undefined || row.level !== undefined);
  return new Set(played.map(({ file, level }) => `${level} ${file}`)).size;
}

/** The runs that every row without an error has, or null if they differ. */
export function sharedRuns(rows: readonly PooledRow[]): number | null {
  const counts = new Set(rows.filter((row) => row.error === undefined).map((row) => row.runs));
  return counts.size === 1 ? [...counts][0] : null;
}

/** What all the rows have in common, such as "maze, 21x21, braid 0, seed 1, 1,000 runs each". */
export function caption(rows: readonly PooledRow[]): string {
  const varying = varyingKeys(rows);
  const shared = COMBINATION_KEYS.filter((key) => key !== "maxMoves" && !varying.includes(key))
    // That each of many files has one level is not worth saying.
    .filter((key) => key !== "level" || rows[0].file !== undefined || rows[0].level !== 1);
  const runs = sharedRuns(rows);
  return [
    describe(rows[0], shared),
    runs === null ? "" : count(runs, "run") + (rows.length > 1 ? " each" : ""),
  ].filter(Boolean).join(", ");
}
