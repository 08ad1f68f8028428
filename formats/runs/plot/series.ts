import { describe, keyLabel, varyingKeys } from "../labels.ts";
import type { CombinationKey, PooledRow } from "../rows.ts";

const NUMERIC: readonly CombinationKey[] = ["size", "braid", "mines", "density"];
/** Without a numeric sweep, the first of these that is swept goes along x. */
const NAMED: readonly CombinationKey[] = ["level", "algorithm", "guarantee", "file", "agent"];

const AXIS_TITLES: Partial<Record<CombinationKey, string>> = {
  braid: "Braid",
  mines: "Mines",
  density: "Mine density",
};

/** One value of the sweep along x. */
export interface Stop {
  readonly label: string;
  /** Its place, from 0 at the left to 1 at the right. */
  readonly at: number;
}

export interface Curve {
  readonly label: string;
  /** Its value of the first sweep that is not along x, as a number from 0. */
  readonly family: number;
  /** Its values of the other sweeps, likewise; null when there are none. */
  readonly variant: number | null;
  /** From left to right. */
  readonly points: readonly { readonly at: number; readonly row: PooledRow }[];
}

/** A summary, arranged for drawing. */
export interface PlotLayout {
  readonly xTitle: string;
  /** Whether x is a quantity, so that a line between two points means something. */
  readonly isContinuous: boolean;
  readonly stops: readonly Stop[];
  readonly series: readonly Curve[];
}

/** A size counts as the side that changes or, if both do, as the side of a square with its area. */
function extents(labels: readonly string[]): number[] {
  const sizes = labels.map((label) => label.split("x").map(Number));
  const isOneSide = [0, 1].some((side) => sizes.every((size) => size[side] === sizes[0][side]));
  return sizes.map(([first, second]) => isOneSide ? first + second : Math.sqrt(first * second));
}

/** Where each label lies on a number line, or null if they have no distinct places on one. */
function quantities(key: CombinationKey, labels: readonly string[]): number[] | null {
  if (labels.length < 2 || !NUMERIC.includes(key)) return null;
  const values = key === "size" ? extents(labels) : labels.map(Number);
  return values.every(Number.isFinite) && new Set(values).size === values.length ? values : null;
}

function stopsAt(labels: readonly string[], values: readonly number[] | null): Stop[] {
  if (!values) return labels.map((label, at) => ({ label, at: (at + 0.5) / labels.length }));
  const least = values.reduce((a, b) => Math.min(a, b));
  const span = values.reduce((a, b) => Math.max(a, b)) - least;
  return labels.map((label, at) => ({ label, at: (values[at] - least) / span }))
    .sort((a, b) => a.at - b.at);
}

/** Gives each new text the next number. */
function numbering(): (text: string) => number {
  const numbers = new Map<string, number>();
  return (text) => numbers.get(text) ?? numbers.set(text, numbers.size).size - 1;
}

function axisTitle(key: CombinationKey, { game }: PooledRow): string {
  if (key === "size") return `Size (${game === "carambola" ? "rows x columns" : "width x height"})`;
  return AXIS_TITLES[key] ?? keyLabel(key).replace(/^./, (first) => first.toUpperCase());
}

function keyAlongX(
  rows: readonly PooledRow[],
  varying: readonly CombinationKey[],
  order: readonly string[],
): CombinationKey {
  const numeric = NUMERIC.filter((key) => varying.includes(key));
  const values = (key: CombinationKey): number => new Set(rows.map((row) => row[key])).size;
  const [first] = order.flatMap((name) => numeric.filter((key) => key === name));
  const [longest] = numeric.toSorted((a, b) => values(b) - values(a));
  const named = NAMED.find((key) => varying.includes(key));
  return first ?? longest ?? named ?? (rows[0].agent ? "agent" : "size");
}

/** Puts one sweep along x, and makes a series of each combination of the others. */
export function arrangePlot(rows: readonly PooledRow[], order: readonly string[] = []): PlotLayout {
  const varying = varyingKeys(rows);
  const xKey = keyAlongX(rows, varying, order);
  const labelOf = (row: PooledRow): string => String(row[xKey] ?? "-");
  const labels = [...new Set(rows.map(labelOf))];
  const values = quantities(xKey, labels);
  const stops = stopsAt(labels, values);
  const places = new Map(stops.map(({ label, at }) => [label, at]));

  const seriesKeys = varying.filter((key) => key !== xKey);
  const legendKeys = seriesKeys.length > 0 || xKey === "agent" ? seriesKeys : ["agent" as const];
  const [familyOf, variantOf] = [numbering(), numbering()];
  const groups = Map.groupBy(rows, (row) => describe(row, legendKeys));
  const series = [...groups].map(([label, members]) => ({
    label,
    family: familyOf(describe(members[0], seriesKeys.slice(0, 1))),
    variant: seriesKeys.length > 1 ? variantOf(describe(members[0], seriesKeys.slice(1))) : null,
    points: members.map((row) => ({ at: places.get(labelOf(row))!, row }))
      .sort((a, b) => a.at - b.at),
  }));
  return { xTitle: axisTitle(xKey, rows[0]), isContinuous: values !== null, stops, series };
}
