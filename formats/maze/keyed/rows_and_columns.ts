/** One list of all the tiles, cut into rows. */
export function inRows<Tile>(tiles: readonly Tile[], width: number): Tile[][] {
  return Array.from(
    { length: tiles.length / width },
    (_, y) => tiles.slice(y * width, (y + 1) * width),
  );
}

/** The columns of some rows of one length. */
export function columnsOf<Tile>(rows: readonly ArrayLike<Tile>[]): Tile[][] {
  return Array.from(rows[0], (_, x) => rows.map((row) => row[x]));
}
