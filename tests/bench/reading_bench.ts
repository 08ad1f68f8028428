import assert from "node:assert/strict";
import { type Disguise, disguised, mazeFor } from "../support/disguises.ts";
import { LAUNCHER, ROOT, shellWord as quote } from "../support/tauler.ts";
import { type Benchmark, cpuRatio, MissingPeer, shell, TAULER, timeCommands } from "./harness.ts";

/** The last release that knew symbols and colours from lists, and weighed no readings. */
const RELEASE = "c3f49dd";

const BLACK_ON_WHITE: Omit<Disguise, "style"> = {
  wall: [0, 0, 0],
  floor: [255, 255, 255],
  pitch: 16,
  line: 1 / 8,
  margins: [0, 0, 0, 0],
  isMarginWhite: true,
  isSmoothed: false,
  ends: "doors",
  hasRoute: false,
};

/** Unpacks that release into a folder, and gives the start of a command line that runs it. */
function unpackRelease(folder: string): string {
  const root = `${folder}/release`;
  Deno.mkdirSync(root);
  try {
    shell(`git archive ${RELEASE} | tar -x -C ${quote(root)}`);
  } catch {
    throw new MissingPeer(`needs the commit ${RELEASE}: git fetch --unshallow`);
  }
  return LAUNCHER.replaceAll(ROOT.replace(/\/$/, ""), root);
}

/** Writes files that both versions read, and gives a description of each by its name. */
function writeFiles(folder: string): Record<string, string> {
  const generate = (flags: string): string =>
    shell(`${TAULER} maze generate --seed 1 ${flags}`, folder);
  generate("--size 21x21 -o small.grid");
  generate("--size 2001x2001 -o large.grid");
  generate("--size 2001x2001 -o large.csv");
  generate("--size 401x401 -o posts.maze");
  generate("--size 201x201 -o own.png");
  for (const style of ["lines", "blocks"] as const) {
    const picture = disguised(mazeFor(1, [30, 30], "doors"), { ...BLACK_ON_WHITE, style });
    Deno.writeFileSync(`${folder}/${style}.png`, picture);
  }
  const pixels = { ...BLACK_ON_WHITE, style: "blocks", pitch: 2 } as const;
  Deno.writeFileSync(`${folder}/pixels.png`, disguised(mazeFor(1, [1000, 1000], "doors"), pixels));
  return {
    "small.grid": "a grid of 21x21",
    "large.grid": "a grid of 2001x2001",
    "large.csv": "a matrix of 2001x2001",
    "posts.maze": "a drawing of posts, 401x401",
    "own.png": "tauler's PNG of 201x201",
    "lines.png": "another program's PNG, in lines",
    "blocks.png": "another program's PNG, in blocks",
    "pixels.png": "another program's PNG of 2001x2001, at a pixel a tile",
  };
}

export const benchmarks: Record<string, Benchmark> = {
  "reading beside an earlier release"(folder) {
    const release = unpackRelease(folder);
    return Object.entries(writeFiles(folder)).map(([file, what]) => {
      const run = (command: string): string[] =>
        [TAULER, release].map((tauler) => `${tauler} maze ${command} ${file} 2>/dev/null`);
      const [ours, theirs] = run("convert").map((line) => shell(line, folder));
      assert.equal(ours, theirs);
      const timings = timeCommands(run("validate"), { cwd: folder, runs: 11 });
      return cpuRatio(`maze validate, ${what}`, timings, { peer: RELEASE, atMost: 1 });
    });
  },
};
