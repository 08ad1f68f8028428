import { systemError, TaulerError } from "../../formats/error.ts";

const REASONS: Readonly<Record<string, string>> = {
  NotFound: "no such file or folder",
  PermissionDenied: "permission denied",
  NotCapable: "Deno was not given the permission for it",
  IsADirectory: "it is a folder",
  NotADirectory: "a part of that path is not a folder",
  FilesystemLoop: "its symbolic links form a loop",
};

/** An operating system's error in the user's terms. `action` is, say, `read maze.txt`. */
export function explainFailure(error: unknown, action: string): unknown {
  if (error instanceof TaulerError || error instanceof Deno.errors.BrokenPipe) return error;
  if (!(error instanceof Error)) return error;
  const reason = REASONS[error.name] ?? error.message.replace(/ \(os error \d+\).*$/s, "");
  return systemError(`cannot ${action}: ${reason[0]?.toLowerCase()}${reason.slice(1)}`);
}

/** Runs a file operation, and explains its failure. */
export function attempt<T>(action: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw explainFailure(error, action);
  }
}

/** The operation's result, or null if its file does not exist. */
export function unlessMissing<T>(operation: () => T): T | null {
  try {
    return operation();
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return null;
    throw error;
  }
}
