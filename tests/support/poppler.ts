import assert from "node:assert/strict";
import { scratch, textOf } from "./tauler.ts";
import { testWith } from "./programs.ts";

/** A test that looks into a PDF. */
export function popplerTest(name: string, fn: () => void | Promise<void>) {
  testWith(name, ["pdftoppm"], fn);
}

/** What one of poppler's programs prints for a PDF, in which it must find nothing wrong. */
export function poppler(program: string, pdf: Uint8Array, ...flags: string[]): Uint8Array {
  using folder = scratch({ "in.pdf": pdf });
  const args = [...flags, folder.path("in.pdf"), ...program === "pdftotext" ? ["-"] : []];
  const { success, stdout, stderr } = new Deno.Command(program, { args }).outputSync();
  assert.deepEqual([success, textOf(stderr)], [true, ""]);
  return stdout;
}

/** The text of each page, on one line. */
export function pageTexts(pdf: Uint8Array): string[] {
  return textOf(poppler("pdftotext", pdf, "-raw")).split("\f").slice(0, -1)
    .map((page) => page.replace(/\s+/g, " ").trim());
}

export function pageAsPng(pdf: Uint8Array, page: number, dpi = 100): Uint8Array {
  return poppler("pdftoppm", pdf, ...`-png -r ${dpi} -f ${page} -l ${page}`.split(" "));
}
