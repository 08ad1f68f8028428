import type { Scene, Tile } from "../game/scene.ts";
import type { Format } from "../terminal/style.ts";
import type { Glyph, GlyphGrid } from "../terminal/viewport.ts";

const PLAYER: Format = ["bold", "black", "bgYellowBright"];
const GOOD: Format = ["bold", "black", "bgGreenBright"];
const BAD: Format = ["bold", "whiteBright", "bgRed"];
const CLUE: Format = ["bold", "black", "bgCyanBright"];
const ON_CLOTH: Format = ["bgGreen", "bold", "whiteBright"];
const ROUTE: Format = ["bold", "green"];
const MISSED: Format = ["bold", "cyanBright"];
const HINT: Format = ["bold", "yellow"];

/** The colour of each count, from 0 to 8. */
// deno-fmt-ignore
const COUNT_STYLES: readonly Format[] = [
  "reset", "blueBright", "green", "redBright", "magenta", "yellow", "cyan", "white", "white",
];

const GLYPHS: Record<Tile, Glyph> = {
  "floor": { ascii: "  " },
  "wall": { ascii: "##", unicode: "██", style: "blue", asciiStyle: ["blue", "bgBlue"] },
  "player": { ascii: "* ", style: PLAYER },
  "bumped": { ascii: "* ", style: BAD },
  "goal": { ascii: "@ ", style: GOOD },
  "hint-w": { ascii: "^ ", unicode: "↑ ", style: HINT },
  "hint-d": { ascii: "> ", unicode: "→ ", style: HINT },
  "hint-s": { ascii: "v ", unicode: "↓ ", style: HINT },
  "hint-a": { ascii: "< ", unicode: "← ", style: HINT },
  "trail": { ascii: ". ", unicode: "· ", style: "gray" },
  "ghost": { ascii: "& ", style: ["bold", "black", "bgMagentaBright"] },
  "fog": { ascii: "~~", unicode: "░░", style: ["dim", "gray"] },
  "remembered-wall": { ascii: "++", unicode: "▒▒", style: "blue" },
  "route": { ascii: "+ ", unicode: "• ", style: ROUTE },
  "detour": { ascii: "x ", unicode: "× ", style: ["bold", "redBright"] },
  "missed": { ascii: "o ", style: MISSED },
  "explored": { ascii: ". ", unicode: "░░", style: "gray" },
  "just-explored": { ascii: "::", unicode: "▓▓", style: "magentaBright" },
  "few-walls": { ascii: "  " },
  "some-walls": { ascii: "::", unicode: "░░", style: "blue" },
  "many-walls": { ascii: "%%", unicode: "▒▒", style: "blue" },

  "hidden": { ascii: " .", unicode: " ▪", style: "gray" },
  "visited": { ascii: "  " },
  "missed-cell": { ascii: " o", style: MISSED },
  "entry": { ascii: " E", style: "bold" },
  "exit": { ascii: " S", style: GOOD },
  "flag": { ascii: " F", style: ["bold", "redBright"] },
  "mine": { ascii: " H", style: ["bold", "red"] },
  "flagged-mine": { ascii: " F", style: ["bold", "green"] },
  "wrong-flag": { ascii: " x", style: "yellow" },
  "blast": { ascii: "*H", style: BAD },
  "proved-safe": { ascii: " ?", style: GOOD },
  "proved-mine": { ascii: " !", style: BAD },

  "cloth": { ascii: ". ", unicode: "· ", style: ["bgGreen", "black"] },
  "rail": { ascii: "##", unicode: "██", style: "yellow" },
  "white-ball": { ascii: "O ", unicode: "● ", style: ON_CLOTH },
  "red-ball": { ascii: "R ", unicode: "◉ ", style: BAD },
  "balls-meet": { ascii: "O ", unicode: "● ", style: BAD },
  "falling-path": { ascii: "\\ ", unicode: "╲ ", style: ON_CLOTH },
  "rising-path": { ascii: "/ ", unicode: "╱ ", style: ON_CLOTH },
};

COUNT_STYLES.forEach((style, number) => {
  GLYPHS[`count-${number}`] = { ascii: ` ${number || " "}`, style };
  GLYPHS[`route-count-${number}`] = {
    ascii: number ? `+${number}` : " +",
    unicode: number ? `•${number}` : " •",
    style: ROUTE,
  };
  GLYPHS[`clue-${number}`] = { ascii: `>${number}`, style: CLUE };
  GLYPHS[`player-on-count-${number}`] = { ascii: `*${number}`, style: PLAYER };
  GLYPHS[`player-on-clue-${number}`] = { ascii: `*${number}`, style: CLUE };
  GLYPHS[`label-${number}`] = { ascii: `${number} `, style: ON_CLOTH };
});

["^ ", "^>", "> ", "v>", "v ", "<v", "< ", "<^"].forEach((ascii, heading) => {
  const unicode = `${"↑↗→↘↓↙←↖"[heading]} `;
  GLYPHS[`mouse-${heading}`] = { ascii, unicode, style: PLAYER };
  GLYPHS[`bumped-mouse-${heading}`] = { ascii, unicode, style: BAD };
});

export function glyphOf(tile: Tile): Glyph {
  return GLYPHS[tile];
}

/** A scene as a terminal draws it. */
export function themed(scene: Scene): GlyphGrid {
  return { ...scene, tileAt: (x, y) => GLYPHS[scene.tileAt(x, y)] };
}
