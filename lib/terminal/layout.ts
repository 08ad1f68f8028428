import type { Area } from "./display.ts";
import type { Look } from "./style.ts";
import { displayWidth, pad, shortened, wrap } from "./width.ts";

/** A key and what it does. */
export type KeyHelp = readonly [key: string, action: string];

export function centred(line: string, columns: number, width: number = displayWidth(line)): string {
  return " ".repeat(Math.max(0, Math.floor((columns - width) / 2))) + line;
}

/** Lines centred as one block, so that their columns stay aligned. */
export function centredBlock(lines: readonly string[], columns: number): string[] {
  const width = lines.reduce((widest, line) => Math.max(widest, displayWidth(line)), 0);
  return lines.map((line) => centred(line, columns, width));
}

/** A sentence, wrapped and centred. */
export function paragraph(text: string, columns: number): string[] {
  return wrap(text, columns).map((line) => centred(line, columns));
}

/** The bar along the top. When space is short, the title gives way to the figures. */
export function titleBar(title: string, figures: string, columns: number, look: Look): string {
  const room = Math.max(0, columns - displayWidth(figures) - 3);
  return look.paint("inverse", ` ${pad(shortened(title, room), room)} ${figures} `);
}

/** The keys of a screen, on as few lines as hold them. */
export function keyLines(keys: readonly KeyHelp[], columns: number, { paint }: Look): string[] {
  const lines: string[] = [];
  for (const [key, action] of keys) {
    const item = `${paint(["bold", "cyan"], key)} ${action}`;
    const longer = `${lines.at(-1)}   ${item}`;
    if (lines.length > 0 && displayWidth(longer) <= columns) lines[lines.length - 1] = longer;
    else lines.push(item);
  }
  return lines.map((line) => centred(line, columns));
}

interface Parts {
  readonly header: readonly string[];
  readonly body: readonly string[];
  readonly footer: readonly string[];
}

/** A whole screen. The body sits in the middle, and stays there when the footer grows. */
export function screenOf({ header, body, footer }: Parts, { rows }: Area): string[] {
  const spare = Math.max(0, rows - header.length - body.length - footer.length);
  const above = Math.max(0, Math.min(spare, Math.floor((rows - body.length) / 2) - header.length));
  const blank = (count: number): string[] => Array(count).fill("");
  return [...header, ...blank(above), ...body, ...blank(spare - above), ...footer];
}
