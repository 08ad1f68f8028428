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
import { mapLines } from "./map_view.ts";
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
  /** What some tiles mean. They share their lines with the keys. */
  readonly legend?: readonly KeyHelp[];
  readonly keys: readonly KeyHelp[];
}

/** A status line, a board that scrolls or its map, and what there is to say below it. */
export class BoardScreen {
  /** `whole` is the map for a maze that does not fit, and else the tiles. */
  mode: "tiles" | "map" | "whole" = "tiles";
  #view: View | undefined;
  #isCropped = false;

  constructor(
    private readonly console: Pick<Console, "show" | "look">,
    private readonly subject: Subject,
  ) {}

  get isMap(): boolean {
    return this.mode === "whole" ? this.#isCropped : this.mode === "map";
  }

  toggleMap(): void {
    this.mode = this.isMap ? "tiles" : "map";
  }

  /** A footer that is a function is asked anew for every frame. */
  show(footer: Footer | (() => Footer)): void {
    this.console.show((area) =>
      this.#paint(typeof footer === "function" ? footer() : footer, area)
    );
  }

  #paint({ sentences, style = "reset", legend = [], keys }: Footer, area: Area): string[] {
    const { console: { look }, subject } = this;
    const { columns } = area;
    const said = sentences.flatMap((sentence, at) =>
      paragraph(visible(sentence), columns).map((line) => at ? line : look.paint(style, line))
    );
    const spareRows = Math.max(0, area.rows - 1 - said.length - LEAST_BOARD_ROWS);
    const footer = [...said, ...keyLines([...legend, ...keys], columns, look).slice(0, spareRows)];
    const room = { columns, rows: area.rows - 1 - footer.length };
    const scene = subject.scene();
    const grid = themed(scene);
    const view = this.#view = follow(grid, room, this.#view);
    this.#isCropped = scene.canNarrow && (view.width < scene.width || view.height < scene.height);
    const board = this.isMap ? mapLines(scene, room, look) : [...gridLines(grid, view, look)];
    const figures = subject.figures(this.isMap ? "" : bearing(grid, view));
    return screenOf({
      header: [titleBar(visible(subject.title), figures, columns, look)],
      body: centredBlock(board, columns),
      footer,
    }, area);
  }
}
