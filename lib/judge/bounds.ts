/** The seconds allowed for each run. */
export const DEFAULT_TIMEOUT = 5;
export const LONGEST_TIMEOUT = 86_400;

/** The mebibytes allowed to a program that is being graded. */
export const DEFAULT_MEMORY = 1024;
export const LEAST_MEMORY = 64;
