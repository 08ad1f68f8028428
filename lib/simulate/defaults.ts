export const DEFAULT_RUNS = 1000;
export const DEFAULT_TABLE = { rows: 10, columns: 20 };
/** How long someone's agent or program may take over a move. */
export const DEFAULT_TIMEOUT_SECONDS = 5;
export const DEFAULT_MOST_REPLAYS = 100;
