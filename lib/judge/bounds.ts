/** The seconds allowed for each run. */
export const DEFAULT_TIMEOUT = 5;
export const LONGEST_TIMEOUT = 86_400;
