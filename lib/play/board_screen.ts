import type { Scene } from "../game/scene.ts";
import type { Console } from "../terminal/console.ts";
import type { Area } from "../terminal/display.ts";
import {
  centredBlock,
  type KeyHelp,
  keyLines,
  paragraph,
  screenOf,
  titleBar,
} from "../terminal/layout.ts";
import { bearing, follow, gridLines, type View } from "../terminal/viewport.ts";
import { type Format, visible } from "../terminal/style.ts";
import { themed } from "./theme.ts";

/** The player's row and both its neighbours come before the list of keys. */
const LEAST_BOARD_ROWS = 3;

/** What a board screen shows. It is asked anew for every frame. */
export interface Subject {
  readonly title: string;
  scene(): Scene;
  /** The right of the status line. `arrows` point at a goal that is out of view. */
  figures(arrows: string): string;
}

/** The lines under the board. */
export interface Footer {
  readonly sentences: readonly string[];
  /** The style of the first sentence. */
  readonly style?: Format;
  readonly keys: readonly KeyHelp[];
}

/** A status line, a board that scrolls, and what there is to say below it. */
export class BoardScreen {
  #view: View | undefined;

  constructor(private readonly console: Console, private readonly subject: Subject) {}

  /** A footer that is a function is asked anew for every frame. */
  show(footer: Footer | (() => Footer)): void {
    this.console.show((area) =>
      this.#paint(typeof footer === "function" ? footer() : footer, area)
    );
  }

  #paint({ sentences, style = "reset", keys }: Footer, area: Area): string[] {
    const { console: { look }, subject } = this;
    const { columns } = area;
    const said = sentences.flatMap((sentence, at) =>
      paragraph(visible(sentence), columns).map((line) => at ? line : look.paint(style, line))
    );
    const spareRows = Math.max(0, area.rows - 1 - said.length - LEAST_BOARD_ROWS);
    const footer = [...said, ...keyLines(keys, columns, look).slice(0, spareRows)];
    const grid = themed(subject.scene());
    const view = follow(grid, { columns, rows: area.rows - 1 - footer.length }, this.#view);
    this.#view = view;
    const figures = subject.figures(bearing(grid, view));
    return screenOf({
      header: [titleBar(visible(subject.title), figures, columns, look)],
      body: centredBlock([...gridLines(grid, view, look)], columns),
      footer,
    }, area);
  }
}
