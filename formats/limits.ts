/** The most tiles in a maze or a drawn carambola table. */
export const MAX_TILES: number = 2 ** 28;

/** The most cells in a minefield. */
export const MAX_FIELD_CELLS: number = 2 ** 22;

/** The most starts, and the most goals, that a board may mark. */
export const MAX_ENDS: number = 100_000;

/** The longest side of a picture in pixels, and the most rows in a grid or a matrix. */
export const MAX_SPAN: number = 2 ** 20;

/** The longest line in a file of boards. */
export const MAX_LINE_BYTES: number = 2 ** 26;

/** The longest line in a file of records: games, runs or Moving AI problems. */
export const MAX_RECORD_BYTES: number = 2 ** 20;

/** The most text that is ever held as one string: room for the largest maze as JSON. */
export const MAX_STRING_BYTES: number = 384 * 2 ** 20;
