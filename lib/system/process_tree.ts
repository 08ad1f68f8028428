import { unlessMissing } from "./failure.ts";
import { HAS_PROCESS_GROUPS, LISTS_CHILDREN } from "./platform.ts";

function kill(pid: number): void {
  try {
    Deno.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** What a system tool prints, or nothing where it is not installed. */
function ask(tool: string, ...args: string[]): string {
  try {
    return new TextDecoder().decode(new Deno.Command(tool, { args }).outputSync().stdout);
  } catch {
    return "";
  }
}

/** A process's children, as Linux lists them for each thread. */
function listedChildren(pid: number): number[] {
  const threads = unlessMissing(() => [...Deno.readDirSync(`/proc/${pid}/task`)]) ?? [];
  const lists = threads.map(({ name }) =>
    Deno.readTextFileSync(`/proc/${pid}/task/${name}/children`)
  );
  return lists.flatMap((list) => list.match(/\d+/g) ?? []).map(Number);
}

function familyBy(root: number, childrenOf: (pid: number) => readonly number[]): Set<number> {
  const family = new Set([root]);
  for (const member of family) for (const child of childrenOf(member)) family.add(child);
  return family;
}

/** Null where there are no such lists, or where reading them would ask for a permission. */
function listedFamily(root: number): Set<number> | null {
  const mayRead = Deno.permissions.querySync({ name: "read" }).state === "granted";
  try {
    return LISTS_CHILDREN && mayRead ? familyBy(root, listedChildren) : null;
  } catch {
    return null;
  }
}

/** A process and its descendants. `ps` comes second, as it takes longer than a small bot's run. */
function familyOf(root: number): Set<number> {
  const listed = listedFamily(root);
  if (listed) return listed;
  const rows = [...ask("ps", "-A", "-o", "pid=", "-o", "ppid=").matchAll(/(\d+) +(\d+)/g)];
  const children = Map.groupBy(rows, ([, , parent]) => Number(parent));
  return familyBy(root, (pid) => children.get(pid)?.map(([, child]) => Number(child)) ?? []);
}

/** Kills what is left in the group of a program that has ended. */
export function killLeftovers(leader: number): void {
  if (HAS_PROCESS_GROUPS) kill(-leader);
}

/** Kills a running program and all that it has started, even in groups of their own. */
export function killTree(leader: number): void {
  if (!HAS_PROCESS_GROUPS) return void ask("taskkill", "/T", "/F", "/PID", String(leader));
  const family = familyOf(leader);
  killLeftovers(leader);
  family.forEach(kill);
}
