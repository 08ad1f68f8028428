/** Whether a program is on the PATH, on a system where the tests know how to run it. */
export function isInstalled(program: string) {
  if (Deno.build.os === "windows") return false;
  return new Deno.Command("sh", { args: ["-c", `command -v ${program}`] }).outputSync().success;
}
