import type { RunResult } from "../../../formats/runs/rows.ts";
import { quoted } from "../../../formats/wording.ts";
import type { Dialogue, DialogueEnding } from "../../system/dialogue.ts";

/** A record of CSV may span only so many lines. */
const STDERR_LINES = 12;
const STDERR_CHARACTERS = 2000;
/** Java and JavaScript name the error first, and a long list of calls would push it out of sight. */
const DEEP_CALLS = /((?:\n[ \t]+at .*){4})(?:\n[ \t]+at .*){2,}/g;
const FLUSH_ADVICE = "flush its output after each line";

/** A line from a program, which is read a byte at a time, as it was meant. */
export function quotedLine(line: string): string {
  const bytes = Uint8Array.from(line, (byte) => byte.charCodeAt(0));
  return quoted(printable(new TextDecoder().decode(bytes)));
}

/** Without colours, and without the controls that a reader of CSV would take for an end. */
function printable(text: string): string {
  return text.replace(/\p{Cc}\[[\d;]*m/gu, "").replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "\ufffd");
}

/** Why a program stopped playing before its run was over, in words that follow its name. */
export function endingInWords(ending: DialogueEnding, dialogue: Dialogue, seconds: number): string {
  if (ending.kind === "exited") {
    const { signal, code } = ending;
    return signal ? `was killed by ${signal}` : `exited with status ${code}`;
  }
  if (ending.kind === "deaf") return "kept writing without reading its input";
  if (!dialogue.hasSpoken) return `said nothing in ${seconds} s: ${FLUSH_ADVICE}`;
  const late = `made no move in ${seconds} s`;
  const { unheard } = dialogue;
  return unheard === "" ? late : `${late}: it wrote ${quotedLine(unheard)} without a line end`;
}

/** Ends a faulty program, and gives its run's result with the last of its standard error. */
export async function crash(
  dialogue: Dialogue,
  result: RunResult,
  reason: string,
): Promise<RunResult> {
  await dialogue.stop();
  const log = printable(dialogue.takeStderr()).replace(DEEP_CALLS, "$1\n\t...");
  const stderr = log.trimEnd().split("\n").slice(-STDERR_LINES).join("\n")
    .slice(-STDERR_CHARACTERS).toWellFormed().trim();
  return { ...result, outcome: "crashed", reason, ...stderr !== "" && { stderr } };
}
