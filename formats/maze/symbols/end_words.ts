// The words with which keys and captions label the ends.
import { GOAL_WORD, START_WORD } from "./customs.ts";

/** As labels these are plain enough, though not as the symbols of tiles. */
const START_LABEL = /\b(s|src|from|init(ial)?|enter|spawn|agent|robot|mouse|rat[oó]n?|partida)\b/i;
const GOAL_LABEL = /\b([egf]|dst|to|objeti(vo|ve)|objectif|chegada|cheese|queso|treasure)\b/i;
/** A dead end is no end, and where a monster starts is not the start. */
const NO_END = /dead|enem|ghost|monster|guard|time/i;
/** Where one sets out from, or the way out. */
const SALIDA = /salida|sortida/i;
const ENTRANCE = /entr[aé]|in[ií]ci|orig|start/i;

function wordsOf(label: string): string {
  return label.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/_/g, " ");
}

/** The end that a label names, among the other labels of its file. */
export function endNamed(label: string, others: readonly string[] = []): "start" | "goal" | null {
  const words = wordsOf(label);
  if (NO_END.test(words)) return null;
  if (SALIDA.test(words) && !others.some((other) => ENTRANCE.test(other))) {
    const isGoal = (other: string): boolean => !SALIDA.test(other) && endNamed(other) === "goal";
    if (others.some(isGoal)) return "start";
  }
  if (GOAL_WORD.test(words)) return "goal";
  if (START_WORD.test(words) || START_LABEL.test(words)) return "start";
  return GOAL_LABEL.test(words) ? "goal" : null;
}
