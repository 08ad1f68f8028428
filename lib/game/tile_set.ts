import type { Size } from "../../formats/geometry.ts";

/** The size of a board when each square of `scale` by `scale` tiles is drawn as one. */
export function shrunkSize({ width, height }: Size, scale: number): Size {
  return { width: Math.ceil(width / scale), height: Math.ceil(height / scale) };
}

/** Some tiles of a board. */
export class TileSet {
  /** How many tiles it has. */
  size: number = 0;
  readonly #board: Size;
  readonly #members: Uint8Array;
  #shrunk: { readonly scale: number; readonly blocks: TileSet } | null = null;

  constructor(board: Size) {
    this.#board = board;
    this.#members = new Uint8Array(board.width * board.height);
  }

  has(x: number, y: number): boolean {
    return this.#members[y * this.#board.width + x] === 1;
  }

  add(x: number, y: number): void {
    if (this.has(x, y)) return;
    this.#members[y * this.#board.width + x] = 1;
    this.size++;
    if (!this.#shrunk) return;
    const { scale, blocks } = this.#shrunk;
    blocks.add(Math.floor(x / scale), Math.floor(y / scale));
  }

  /** Takes the members of another set on the same board, in place of its own. */
  copyFrom(other: TileSet): void {
    this.#members.set(other.#members);
    [this.size, this.#shrunk] = [other.size, null];
  }

  /** The blocks that hold a member. They are kept up to date, so asking again costs nothing. */
  shrunk(scale: number): TileSet {
    if (scale === 1) return this;
    if (this.#shrunk?.scale === scale) return this.#shrunk.blocks;
    const blocks = new TileSet(shrunkSize(this.#board, scale));
    const [members, { width }] = [this.#members, this.#board];
    for (let at = members.indexOf(1); at >= 0; at = members.indexOf(1, at + 1)) {
      blocks.add(Math.floor(at % width / scale), Math.floor(at / width / scale));
    }
    this.#shrunk = { scale, blocks };
    return blocks;
  }
}
