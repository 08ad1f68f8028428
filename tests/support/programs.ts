/** Whether a program is on the PATH, on a system where the tests know how to run it. */
export function isInstalled(program: string) {
  if (Deno.build.os === "windows") return false;
  return new Deno.Command("sh", { args: ["-c", `command -v ${program}`] }).outputSync().success;
}

/** A test that runs other programs. It names them, and shows as skipped if one is missing. */
export function testWith(name: string, programs: string[], fn: Deno.TestDefinition["fn"]) {
  const ignore = !programs.every(isInstalled);
  Deno.test({ name: `${name} (needs ${programs.join(", ")})`, fn, ignore });
}
