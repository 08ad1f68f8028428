import type { Area } from "../../terminal/display.ts";
import { directionOfKey, DOWN, type Key, UP } from "../../terminal/keys.ts";
import { centredBlock } from "../../terminal/layout.ts";
import type { Format, Look } from "../../terminal/style.ts";
import { pad, shortened } from "../../terminal/width.ts";

/** One line of the menu. */
export interface Entry {
  readonly label: string;
  /** Asked for only while the entry is in view, since a level's means solving it. */
  detail?(): string;
  readonly isDimmed?: boolean;
  /** Answers left (-1) and right (1). */
  adjust?(step: number): void;
  /** What left and right change, for the list of keys. */
  readonly adjusts?: string;
  /** Says "exit" if the menu is to close. */
  open(): Promise<"exit" | void> | "exit" | void;
}

const LABEL_WIDTH = 22;
const DETAIL_WIDTH = 38;
const LEAST_LEVELS_SHOWN = 3;

const PAGE = 10;

export const CHOSEN: Format = ["black", "bgYellowBright"];

const LOGO = [
  "▀█▀ ▄▀▄ █ █ █   █▀▀ █▀▄",
  " █  █▀█ █ █ █   █▀▀ █▀▄",
  " ▀  ▀ ▀ ▀▀▀ ▀▀▀ ▀▀▀ ▀ ▀",
];

/** Where a key moves the choice in a list. Up and down go round its ends. */
export function steered(at: number, key: Key, length: number): number {
  const direction = directionOfKey(key);
  if (direction === UP || direction === DOWN) {
    return (at + length + (direction === UP ? -1 : 1)) % length;
  }
  if (key === "pageup") return Math.max(0, at - PAGE);
  if (key === "pagedown") return Math.min(length - 1, at + PAGE);
  return key === "home" ? 0 : key === "end" ? length - 1 : at;
}

/** The part of a list that shows in some rows, with one of its items in the middle. */
export function windowAround<Item>(
  items: readonly Item[],
  at: number,
  rows: number,
): readonly Item[] {
  const first = Math.max(0, Math.min(at - Math.floor(rows / 2), items.length - rows));
  return items.slice(first, first + rows);
}

function entryLine(entry: Entry, isChosen: boolean, { paint }: Look): string {
  const label = pad(shortened(entry.label, LABEL_WIDTH - 1), LABEL_WIDTH);
  const detail = pad(shortened(entry.detail?.() ?? "", DETAIL_WIDTH), DETAIL_WIDTH);
  if (isChosen) return paint(CHOSEN, ` › ${label}${detail}`);
  return `   ${entry.isDimmed ? paint("dim", label) : label}${paint("dim", detail)}`;
}

export interface Listing {
  /** The first group is the levels, which scroll by themselves when there are many. */
  readonly groups: readonly (readonly Entry[])[];
  /** The chosen entry's index among all of them. */
  readonly chosen: number;
}

/** The menu's body. The logo is the first thing to go when rows are short. */
export function listLines({ groups, chosen }: Listing, area: Area, look: Look): string[] {
  const [levels, ...others] = groups;
  const entry = groups.flat()[chosen];
  const below = others.flatMap((group) => [null, ...group]);
  const hasLogo = look.unicode &&
    area.rows - below.length - LOGO.length - 1 >= Math.min(levels.length, 5);
  const logo = hasLogo ? ["", ...LOGO.map((line) => look.paint("blue", line))] : [];
  const room = Math.max(LEAST_LEVELS_SHOWN, area.rows - below.length - logo.length);
  const all = [...windowAround(levels, chosen, room), ...below];
  const lines = windowAround(all, all.indexOf(entry), area.rows - logo.length)
    .map((shown) => shown ? entryLine(shown, shown === entry, look) : "");
  return [...centredBlock(logo, area.columns), ...centredBlock(lines, area.columns)];
}
