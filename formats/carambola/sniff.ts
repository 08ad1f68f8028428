import type { Lines } from "../text.ts";

const SAMPLE_BYTES = 256;
/** Each case is a table's size, and then the places of two balls. */
const CASES = /^((?!1 )\d+ \d+\n\d+ \d+ \d+ \d+(\n|$)){1,3}/;
/** Each answer is the bounces and a verdict, over a drawing of the table. */
const ANSWERS = /^(\(\d+,\d+\) ?)*: (no|si|sí|yes)\n[.=\dBb]+\n/;

/** Whether a file holds carambola's cases or answers, which could pass for damaged mazes. */
export function looksLikeCarambola({ bytes }: Lines): boolean {
  const opening = String.fromCharCode(...bytes.subarray(0, SAMPLE_BYTES));
  const cases = CASES.exec(opening)?.[0] ?? "";
  return ANSWERS.test(opening) || cases.split("\n").length > 6 ||
    (cases !== "" && cases === opening);
}
