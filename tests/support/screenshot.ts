import { group, label, path, rect, type Shape } from "../../formats/drawing/drawing.ts";
import { svgText } from "../../formats/drawing/svg.ts";
import type { Shell } from "./pty.ts";

const [CELL_WIDTH, CELL_HEIGHT, MARGIN] = [9, 18, 10];
const [PAPER, INK] = ["#14161b", "#d8dee9"];
// deno-fmt-ignore
const PALETTE = [
  "#14161b", "#d9534f", "#2f8f57", "#d9a441", "#3f6fc4", "#b070c8", "#45b5c4", "#d8dee9",
  "#6b7280", "#ff7b72", "#6fdc8c", "#ffe066", "#79b0ff", "#e0a0f0", "#7fe5f0", "#ffffff",
];
/** The top and the height of each block character, as parts of a cell. */
const BLOCKS: Record<string, [number, number]> = { "█": [0, 1], "▀": [0, 0.5], "▄": [0.5, 0.5] };

/** A terminal's screen as a picture. */
export function screenshot({ terminal }: Shell, title: string): string {
  const areas = new Map<string, string>();
  const letters: Shape[] = [];
  const { active } = terminal.buffer;
  for (let row = 0; row < terminal.rows; row++) {
    for (let column = 0; column < terminal.cols; column++) {
      const cell = active.getLine(active.baseY + row)!.getCell(column)!;
      const [x, y] = [MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT];
      const fill = (colour: string, [top, height]: [number, number]) => {
        const box = `M${x} ${y + top * CELL_HEIGHT}h${CELL_WIDTH}v${height * CELL_HEIGHT}H${x}z`;
        areas.set(colour, (areas.get(colour) ?? "") + box);
      };
      const plainInk = cell.isInverse() ? PAPER : cell.isDim() ? "#8b93a1" : INK;
      const ink = PALETTE[cell.getFgColor()] ?? plainInk;
      const character = cell.getChars().trim();
      if (cell.isInverse()) fill(INK, BLOCKS["█"]);
      if (!cell.isBgDefault()) fill(PALETTE[cell.getBgColor()], BLOCKS["█"]);
      if (character in BLOCKS) fill(ink, BLOCKS[character]);
      else if (character) {
        letters.push(
          label(character, { x, y: y + 14, fill: ink, bold: !!cell.isBold() || undefined }),
        );
      }
    }
  }
  const width = terminal.cols * CELL_WIDTH + 2 * MARGIN;
  const height = terminal.rows * CELL_HEIGHT + 2 * MARGIN;
  const shapes = [
    rect({ width, height, fill: PAPER }),
    ...[...areas].map(([fill, d]) => path({ fill, d })),
    group({ monospace: true, fontSize: 15 }, letters),
  ];
  return svgText({ title, width, height, shapes });
}
