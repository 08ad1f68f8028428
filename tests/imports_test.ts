import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { posix } from "node:path";
import { COMMANDS, stemOf } from "../lib/cli/commands.ts";
import { PLAIN_COMMANDS } from "../lib/cli/plain_call.ts";
import { ROOT } from "./support/tauler.ts";

/** A file may import from its own layer and from those after it. */
const LAYERS = [
  /^(main\.ts|lib\/mod\.ts)$/,
  /^lib\/cli\//,
  /^lib\/(play|simulate)\//,
  /^lib\/files\//,
  /^lib\/reports\//,
  /^lib\/judge\//,
  /^lib\/terminal\//,
  /^lib\/system\//,
  /^lib\/game\//,
  /^lib\/((maze|minefield|carambola|stats)\/|\w+\.ts$)/,
  /^(formats|mazes)\/|^deno\.json$/,
];

const layerOf = (path: string) => LAYERS.findIndex((layer) => layer.test(path));
const FIRST_PURE_LAYER = layerOf("lib/game/");

const sources = globSync(["main.ts", "{lib,formats}/**/*.ts"], { cwd: ROOT }).map((found) => {
  const path = found.replaceAll("\\", "/");
  const code = Deno.readTextFileSync(ROOT + path).replace(/\/\*\*[^]*?\*\/|^\s*\/\/.*$/gm, "");
  const imports = [
    ...code.matchAll(
      /(?:\bfrom |\bimport |\bimport\(|new URL\(|\bonDemand(?:<\w+>)?\()\s*"([^"\s]+[/:][^"\s]+|commander)"/g,
    ),
  ]
    .map(([, name]) => name.startsWith(".") ? posix.join(posix.dirname(path), name) : name);
  return { path, code, imports };
});

/** The modules that each file needs in order to load. */
const needs = new Map(sources.map(({ path, code }) => [
  path,
  [...code.matchAll(/^(?:import|export) (?!type )[^;]*?from "([^"]+)"/gm)]
    .map(([, name]) => name.startsWith(".") ? posix.join(posix.dirname(path), name) : name),
]));

const isPackage = (name: string) => /^(@|npm:|node:|commander$)/.test(name);

Deno.test("imports run one way", () => {
  const backwards = sources.flatMap(({ path, imports }) => {
    assert.ok(layerOf(path) >= 0, `${path} is in no layer`);
    return imports.filter((name) => !isPackage(name) && layerOf(name) < layerOf(path))
      .map((name) => `${path} imports ${name}`);
  });
  assert.deepEqual(backwards, []);
});

Deno.test("the pure folders use no I/O, clock or unseeded randomness", () => {
  const impure =
    /\bDeno\.|\bconsole\.|\bperformance\.|Date\.now|new Date\(\)|Math\.random|randomUUID/;
  const found = sources.filter(({ path, code }) =>
    layerOf(path) >= FIRST_PURE_LAYER && impure.test(code)
  );
  assert.deepEqual(found.map(({ path }) => path), []);
});

Deno.test("the game engine imports nothing from node", () => {
  const found = sources.filter(({ path, imports }) =>
    path.startsWith("lib/game/") && imports.some((name) => name.startsWith("node:"))
  );
  assert.deepEqual(found.map(({ path }) => path), []);
});

Deno.test("files are opened, made and removed in lib/system alone", () => {
  const operation =
    /\bDeno\.(open|create|(read|write)(Text)?File|readDir|mkdir|makeTemp\w+|remove|rename|l?stat|realPath|copyFile)(Sync)?\(/;
  const found = sources.filter(({ path, code }) =>
    !path.startsWith("lib/system/") && operation.test(code)
  );
  assert.deepEqual(found.map(({ path }) => path), []);
});

Deno.test("a plain call loads no parser", () => {
  const loaded = new Set([
    "main.ts",
    ...Object.keys(PLAIN_COMMANDS).map((path) => `lib/cli/${stemOf(path)}.ts`),
  ]);
  for (const path of loaded) for (const name of needs.get(path) ?? []) loaded.add(name);
  assert.ok(loaded.has("lib/cli/run.ts") && !loaded.has("lib/cli/parser.ts"));
});

Deno.test("no file needs itself in order to load", () => {
  const cleared = new Set<string>();
  function visit(trail: string[]) {
    const path = trail.at(-1)!;
    assert.equal(trail.indexOf(path), trail.length - 1, trail.join(" > "));
    if (cleared.has(path)) return;
    for (const name of needs.get(path) ?? []) visit([...trail, name]);
    cleared.add(path);
  }
  for (const path of needs.keys()) visit([path]);
});

Deno.test("the library loads every codec of the table, so that a script needs no permission", () => {
  const codeOf = (path: string) => sources.find((source) => source.path === path)!.code;
  const named = [...codeOf("formats/maze/table.ts").matchAll(/codecIn\("(.+)"\)/g)];
  assert.ok(named.length > 0);
  for (const [, module] of named) {
    assert.ok(codeOf("formats/maze/codecs.ts").includes(module), module);
  }
});

Deno.test("packages are pinned where they are imported, so that no import map is needed", () => {
  const packages = sources.flatMap(({ imports }) => imports.filter(isPackage));
  assert.deepEqual(packages.filter((name) => !/^node:|^npm:.+@\d+\.\d+\.\d+/.test(name)), []);
});

Deno.test("every source file is reached from an entry point", () => {
  const commands = Object.keys(COMMANDS).map(stemOf)
    .flatMap((stem) => [`lib/cli/${stem}_flags.ts`, `lib/cli/${stem}.ts`]);
  const reached = new Set(["main.ts", "lib/mod.ts", "formats/mod.ts", ...commands]);
  for (const path of reached) {
    for (const name of sources.find((source) => source.path === path)?.imports ?? []) {
      reached.add(name);
    }
  }
  assert.deepEqual(sources.map(({ path }) => path).filter((path) => !reached.has(path)), []);
});

/** The modules with imports of their own that a flag takes its choices or its default from. */
const TABLES = [
  "formats/carambola/board.ts",
  "formats/drawing/table.ts",
  "formats/file_format.ts",
  "formats/maze/table.ts",
  "formats/minefield/table.ts",
  "lib/carambola/generate.ts",
  "lib/game/messages/languages.ts",
  "lib/maze/generate_options.ts",
  "lib/minefield/generate/options.ts",
  "lib/stats/best.ts",
];

Deno.test("flags import only other flags, the tables, and modules that import nothing", () => {
  const isFlags = (path: string) => /^lib\/cli\/(.*flags|parser)\.ts$/.test(path);
  const isLight = (path: string) =>
    isFlags(path) || TABLES.includes(path) || needs.get(path)?.length === 0;
  const heavy = sources.filter(({ path }) => path.endsWith("flags.ts") && isFlags(path))
    .flatMap(({ path, code }) => {
      assert.doesNotMatch(code, /\bimport\(|\.action\(/, `${path} does work`);
      return needs.get(path)!.filter((name) => !isLight(name)).map((name) => `${path}: ${name}`);
    });
  assert.deepEqual(heavy, []);
});
