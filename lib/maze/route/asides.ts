// A program seldom prints its route alone. What it says besides can look like more of the route:
// "goal: (3, 5)" holds a position, and "time: 2 s" a step to the south.
import { isMoveWord } from "./moves.ts";

const ROUTE = "(?:path|route|solution|camino|ruta|solución|camí|solució)";
const PAIR = String.raw`(?:[([] *\d+[, ]+\d+ *[)\]]|\d+[, ]+\d+)`;

/** Such as "nodes explored: 12", but not the numbers of a position. */
const FIGURES = new RegExp(
  String.raw`(?<=^|[,;(]) ?((?:\p{L}{2,} ){0,3}(?!row|col|fila)\p{L}{3,}) ?[:=] *\d+(?:\.\d+)?` +
    String.raw`(?: ?\p{L}+)?(?= *(?:$|\)|[,;] *\p{L}))`,
  "gmu",
);

/** Such as "start: (1, 1)", "reached the goal at (3, 5)" and "from (1, 1) to (3, 5)", but no arrow's end. */
const PLACES = new RegExp(
  String.raw`\bfrom ${PAIR} to ${PAIR}(?=:)|` +
    String
      .raw`(?<!> ?)\b(?:start|goal|end|exit|target|size|inicio|salida|meta)[a-z ]{0,16}[:=]? *${PAIR}`,
  "g",
);

/** What announces the route, the surest first: "shortest path found:", and "the path is". */
const HEADINGS = [
  new RegExp(String.raw`\b${ROUTE}(?!\p{L})[^:=\n([{]{0,40}[:=]`, "u"),
  new RegExp(String.raw`\b${ROUTE}(?!\p{L})(?: is\b| was\b| found\b)*`, "u"),
];

/** The route's own value if the text is a JSON object, or begins with a line that is one. */
function valueInJson(text: string): string | null {
  if (!/^\s*\{/.test(text)) return null;
  for (const json of [text, text.trimStart().split("\n", 1)[0]]) {
    try {
      const { path, route, solution } = JSON.parse(json);
      const value = path ?? route ?? solution;
      return value === undefined ? null : JSON.stringify(value);
    } catch {
      // It may still be a list of positions in braces.
    }
  }
  return null;
}

export interface RouteParts {
  /** The parts that may be the route, the likeliest first. */
  readonly parts: readonly string[];
  /** Whether the text says which part is its route. */
  readonly isAnnounced: boolean;
}

/** Takes the asides out of a text in lower case. */
export function routePartsOf(text: string): RouteParts {
  const value = valueInJson(text);
  if (value !== null) return { parts: [value], isAnnounced: true };
  const bare = text.replace(PLACES, "")
    .replace(FIGURES, (figure, label: string) => label.split(" ").some(isMoveWord) ? figure : "");
  const heading = HEADINGS.map((pattern) => pattern.exec(bare)).find(Boolean);
  if (!heading) return { parts: [bare], isAnnounced: false };
  return { parts: [bare.slice(heading.index + heading[0].length), bare], isAnnounced: true };
}
