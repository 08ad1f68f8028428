// `deno task` starts tauler in the project's folder, as a child of its own process.
const MARK = "TAULER_UNDER_TASK";

/** The process of the `deno task` that started this one, if any did. */
export let taskProcess: number | null = null;

/** Goes back to the folder in which the user typed `deno task`, so that paths mean the same. */
export function enterUsersFolder(): void {
  if (!Deno.env.get(MARK)) return;
  // A tauler that this one starts is under no task.
  Deno.env.delete(MARK);
  taskProcess = Deno.ppid;
  const folder = Deno.env.get("INIT_CWD");
  if (!folder) return;
  Deno.chdir(folder);
  Deno.env.set("PWD", folder);
}
