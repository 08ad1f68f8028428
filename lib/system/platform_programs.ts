const IS_WINDOWS = Deno.build.os === "windows";

export const HAS_POSIX_SHELL: boolean = !IS_WINDOWS;

/** What the name of a program's file ends in. */
export const PROGRAM_ENDING: string = IS_WINDOWS ? ".exe" : "";
