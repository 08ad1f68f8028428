import type { FieldLayout, Minefield } from "../../../formats/minefield/minefield.ts";
import type { Random } from "../../random.ts";
import { Grid } from "../grid.ts";
import type { ResolvedFieldOptions } from "./options.ts";

/** A field being generated. Its cells are numbered by a {@linkcode Grid}. */
export class FieldDraft {
  readonly layout: FieldLayout;
  readonly grid: Grid;
  readonly entry: number;
  readonly exit: number;
  /** 1 for a mine. */
  readonly mines: Uint8Array;
  /** The cells that may hold a mine, in no particular order. */
  readonly sites: Int32Array;
  readonly total: number;

  constructor(
    { size, mines, guarantee }: ResolvedFieldOptions,
    readonly random: Random,
    private readonly onScatter?: () => void,
  ) {
    const { width, height } = size;
    this.layout = { width, height, entry: [0, 0], exit: [width - 1, height - 1] };
    const grid = this.grid = new Grid(size);
    this.entry = grid.cell(0, 0);
    this.exit = grid.cell(width - 1, height - 1);
    this.mines = new Uint8Array(grid.length);
    this.total = mines;
    // Only a 0 on the entry proves a first step, so ruling out the rest brings no bias.
    const cleared = guarantee === "no-guess" ? 2 : 1;
    const sites = new Int32Array(width * height);
    let length = 0;
    for (let y = 0; y < height; y++) {
      for (let x = y < cleared ? cleared : 0; x < width; x++) {
        if (grid.cell(x, y) !== this.exit) sites[length++] = grid.cell(x, y);
      }
    }
    this.sites = sites.subarray(0, length);
  }

  /** Lays the mines afresh, with every placement equally likely (a partial Fisher-Yates shuffle). */
  scatter(): void {
    const { sites, mines, random, total } = this;
    this.onScatter?.();
    mines.fill(0);
    for (let laid = 0; laid < total; laid++) {
      const at = laid + random.below(sites.length - laid);
      const cell = sites[at];
      sites[at] = sites[laid];
      sites[laid] = cell;
      mines[cell] = 1;
    }
  }

  countAt(cell: number): number {
    const { mines, grid: { around } } = this;
    let count = 0;
    for (let bit = 0; bit < 8; bit++) count += mines[cell + around[bit]];
    return count;
  }

  toField(): Minefield {
    const { width, height, entry, exit } = this.layout;
    return { width, height, mines: this.grid.crop(this.mines), entry, exit };
  }
}
