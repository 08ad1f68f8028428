/** How long someone's agent or program may take over a move. */
export const DEFAULT_TIMEOUT_SECONDS = 5;
export const DEFAULT_MOST_REPLAYS = 100;
