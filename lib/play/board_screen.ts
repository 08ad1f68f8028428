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
import { arrangePanels, panelLines } from "../terminal/panels.ts";
import { bearing, follow, gridLines, type View } from "../terminal/viewport.ts";
import { type Format, visible } from "../terminal/style.ts";
import { mapLines } from "./map_view.ts";
import { themed } from "./theme.ts";

/** The player's row and both its neighbours come before the list of keys. */
const LEAST_BOARD_ROWS = 3;

/** One of several boards of a size that are shown side by side. */
interface Panel {
  readonly caption: string;
  readonly scene: Scene;
}

export type Boards = Scene | readonly Panel[];

/** What a board screen shows. It is asked anew for every frame. */
export interface BoardSubject {
  readonly title: string;
  scene(): Boards;
  /** The right of the status line. `aside` tells of what is out of view, such as a goal. */
  figures(aside: string): string;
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

/** The middle of the screen, and what the status line says of it. */
interface Body {
  readonly lines: string[];
  readonly aside: string;
}

/** A status line, a board that scrolls or its map, and what there is to say below it. */
export class BoardScreen {
  /** `whole` is the map for a maze that does not fit, and else the tiles. */
  mode: "tiles" | "map" | "whole" = "tiles";
  /** Panels that do not all fit come in pages. This counts the turns of the page. */
  page: number = 0;
  readonly #views: View[] = [];
  #isCropped = false;

  constructor(
    private readonly console: Pick<Console, "show" | "look">,
    private readonly subject: BoardSubject,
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
    const { lines, aside } = "tileAt" in scene
      ? this.#board(scene, room)
      : this.#panels(scene, room);
    return screenOf({
      header: [titleBar(visible(subject.title), subject.figures(aside), columns, look)],
      body: centredBlock(lines, columns),
      footer,
    }, area);
  }

  #board(scene: Scene, room: Area, panel: number = 0): Body {
    const { look } = this.console;
    const grid = themed(scene);
    const view = this.#views[panel] = follow(grid, room, this.#views[panel]);
    this.#isCropped = scene.canNarrow && (view.width < scene.width || view.height < scene.height);
    if (this.isMap) return { lines: mapLines(scene, room, look), aside: "" };
    return { lines: [...gridLines(grid, view, look)], aside: bearing(grid, view) };
  }

  #panels(panels: readonly Panel[], room: Area): Body {
    const way = arrangePanels(panels.length, panels[0].scene, room);
    const pages = Math.ceil(panels.length / way.shown);
    const page = this.page % pages;
    const first = page * way.shown;
    const drawn = panels.slice(first, first + way.shown).map(({ caption, scene }, at) => [
      caption,
      ...this.#board(scene, way.room, first + at).lines,
    ]);
    return { lines: panelLines(drawn, way), aside: pages > 1 ? `Tab ${page + 1}/${pages}` : "" };
  }
}
