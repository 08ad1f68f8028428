import assert from "node:assert/strict";
import { inThisFolder, isNullDevice, shellWord } from "../../../lib/system/platform.ts";

Deno.test("a hint is quoted for the system's own shell", () => {
  const words = ["lesson-3", "lesson 3", "it's", 'a"b'];
  assert.deepEqual(words.map((word) => shellWord(word, false)), [
    "lesson-3",
    "'lesson 3'",
    `'it'\\''s'`,
    `'a"b'`,
  ]);
  assert.deepEqual(words.map((word) => shellWord(word, true)), [
    "lesson-3",
    '"lesson 3"',
    `"it's"`,
    '"a""b"',
  ]);
  assert.deepEqual([inThisFolder("a", false), inThisFolder("a", true)], ["./a", ".\\a"]);
});

Deno.test("each system has its own null device", () => {
  const names = ["/dev/null", "NUL", "nul", "\\\\.\\NUL", "null"];
  assert.deepEqual(names.filter((name) => isNullDevice(name, false)), ["/dev/null"]);
  assert.deepEqual(names.filter((name) => isNullDevice(name, true)), names.slice(1, 4));
});
