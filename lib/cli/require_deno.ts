// Imported before all else, and importing nothing, since an older Deno may fail on any other module.
const NEEDED = [2, 9];

const [major, minor] = Deno.version.deno.split(".").map(Number);
if (major < NEEDED[0] || (major === NEEDED[0] && minor < NEEDED[1])) {
  console.error(
    `error: tauler needs Deno ${NEEDED.join(".")} or later, and this is ${Deno.version.deno}\n` +
      "  = help: run `deno upgrade`, or `npm install -g deno`",
  );
  Deno.exit(2);
}
