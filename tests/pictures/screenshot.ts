// A terminal's screen as an SVG picture, still or moving.
import { group, label, path, rect, type Shape } from "../../formats/drawing/drawing.ts";
import { svgText } from "../../formats/drawing/svg.ts";
import type { Shell } from "../support/pty.ts";

const [CELL_WIDTH, CELL_HEIGHT, MARGIN] = [9, 18, 10];
const [PAPER, INK] = ["#14161b", "#d8dee9"];
// deno-fmt-ignore
const PALETTE = [
  "#14161b", "#d9534f", "#2f8f57", "#d9a441", "#3f6fc4", "#b070c8", "#45b5c4", "#d8dee9",
  "#6b7280", "#ff7b72", "#6fdc8c", "#ffe066", "#79b0ff", "#e0a0f0", "#7fe5f0", "#ffffff",
];

/** What a screen holds. Each piece is JSON, so that equal pieces of two screens can be told. */
export interface Screen {
  readonly columns: number;
  readonly rows: number;
  readonly pieces: ReadonlySet<string>;
}

/** Reads the top rows of a terminal, as runs of colour in half rows and as words. */
export function capture({ terminal }: Shell, rows = terminal.rows): Screen {
  const pieces = new Set<string>();
  const { active } = terminal.buffer;
  for (let row = 0; row < rows; row++) {
    const cells = Array.from({ length: terminal.cols }, (_, column) => {
      const cell = active.getLine(active.baseY + row)!.getCell(column)!;
      const ink = PALETTE[cell.getFgColor()] ?? (cell.isInverse() ? PAPER : INK);
      const ground = PALETTE[cell.getBgColor()] ?? (cell.isInverse() ? INK : "");
      const character = cell.getChars() || " ";
      const halves = ["█▀", "█▄"].map((blocks) => blocks.includes(character) ? ink : ground);
      const letter = /[ █▀▄]/.test(character) ? "" : `${ink} ${cell.isBold() ? "bold" : ""}`;
      return { character, keys: [...halves, letter] };
    });
    for (const layer of [0, 1, 2]) {
      for (let from = 0, to = 0; from < cells.length; from = to) {
        const key = cells[from].keys[layer];
        while (cells[to]?.keys[layer] === key) to++;
        const text = cells.slice(from, to).map(({ character }) => character).join("");
        if (key) pieces.add(JSON.stringify([layer, from, row, key, layer < 2 ? to - from : text]));
      }
    }
  }
  return { columns: terminal.cols, rows, pieces };
}

const isWord = (piece: string) => piece.startsWith("[2");

function shapesOf(pieces: readonly string[]): Shape[] {
  const parsed = pieces.map((piece) => JSON.parse(piece));
  return [...Map.groupBy(parsed, ([, , , key]) => key)].map(([key, runs]) => {
    const [fill, bold] = key.split(" ");
    const at = ([layer, column, row]: number[]) => ({
      x: MARGIN + column * CELL_WIDTH,
      y: MARGIN + row * CELL_HEIGHT + [0, CELL_HEIGHT / 2, 14][layer],
    });
    if (bold !== undefined) {
      return group({ fill, bold: !!bold || undefined }, runs.map((run) => label(run[4], at(run))));
    }
    const boxes = runs.map((run) => {
      const { x, y } = at(run);
      return `M${x} ${y}h${run[4] * CELL_WIDTH}v${CELL_HEIGHT / 2}H${x}z`;
    });
    return path({ fill, d: boxes.join("") });
  });
}

/**
 * Screens as a loop, each for its `ms`. A piece is drawn once, and a style sheet hides it while it
 * is not on the screen. A viewer that does not animate shows the screen numbered `poster`.
 */
export function animation(
  frames: readonly { screen: Screen; ms: number }[],
  title: string,
  poster = 0,
): string {
  const all = [...new Set(frames.flatMap(({ screen }) => [...screen.pieces]))];
  const showingOf = (piece: string) =>
    frames.map(({ screen }) => Number(screen.pieces.has(piece))).join("");
  const showings = [...new Set(all.map(showingOf))];
  const layer = (pieces: string[]) =>
    [...Map.groupBy(pieces, showingOf)].map(([showing, shown]) =>
      group({ class: `s${showings.indexOf(showing)}` }, shapesOf(shown))
    );

  const starts = frames.reduce((sums, { ms }) => [...sums, sums.at(-1)! + ms], [0]);
  const total = starts.at(-1)!;
  const rules = showings.map((showing, number) => {
    if (!showing.includes("0")) return "";
    const changes = [...showing, showing.at(-1)].map((shown, at) =>
      shown === showing[at - 1] && at < frames.length
        ? ""
        : `${(100 * starts[at] / total).toFixed(2)}%{opacity:${shown}}`
    );
    return `.s${number}{opacity:${
      showing[poster]
    };animation:s${number} ${total}ms step-end infinite}` +
      `@keyframes s${number}{${changes.join("")}}\n`;
  }).join("");

  const { columns, rows } = frames[0].screen;
  const [width, height] = [columns * CELL_WIDTH + 2 * MARGIN, rows * CELL_HEIGHT + 2 * MARGIN];
  const shapes = [
    rect({ width, height, fill: PAPER }),
    group({ crisp: true }, layer(all.filter((piece) => !isWord(piece)))),
    group({ monospace: true, fontSize: 15 }, layer(all.filter(isWord))),
  ];
  const svg = svgText({ title, width, height, shapes });
  return rules ? svg.replace("</title>", `$&\n<style>\n${rules}</style>`) : svg;
}

export function screenshot(screen: Screen, title: string): string {
  return animation([{ screen, ms: 1 }], title);
}
