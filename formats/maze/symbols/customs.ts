// What people usually mean by a symbol. The scorer takes these as its priors.

/** A symbol that is hardly ever anything but a wall. */
export const SURE_WALL = 12;
/** One that is hardly ever anything but floor. */
export const SURE_FLOOR = -6;

/** Points for calling a symbol wall. They are negative where it is more often floor. */
const WALL_POINTS: readonly (readonly [RegExp, number])[] = [
  [/^[#%█▓▒■▀▄⬛🧱]$/u, SURE_WALL],
  [/wall|^(block(ed)?|obstacle|mur[oe]?|pared(e)?)$/i, SURE_WALL],
  [/^-1$/, 8],
  [/^[XxWw🌲🌳🟫]$/u, 4],
  [/^[*+@]$/, 2.5],
  [/^1$/, 1.5],
  [/^[0Oo]$/, -1.5],
  [/^[-_]$/, -2],
  [/^[.·∙░□⬜]$|^(path|floor|empty|free|open|road|passage|none|null)$/i, SURE_FLOOR],
  [/^ $/, -8],
];

export function wallPointsOf(symbol: string): number {
  return WALL_POINTS.find(([pattern]) => pattern.test(symbol))?.[1] ?? 0;
}

/** Whether a symbol is floor as a matter of course, so that there is no need to say so. */
export function isUsualFloor(symbol: string): boolean {
  return symbol === "0" || wallPointsOf(symbol) <= SURE_FLOOR;
}

export function isBit(symbol: string): boolean {
  return symbol === "0" || symbol === "1";
}

/** What people draw a solution with. On the floor it needs no warning. */
export const TRAIL = /^[+Xx:*oO\-_^v<>•←↑→↓🟩]$/u;
export const ARROW = /^[\^v<>←↑→↓]$/;
/** Coins, keys and the like, which may well lie in a row. */
export const ITEM = /^[$CcKk]$/;
/** In a Pac-Man layout, where `%` is wall and `P` starts: the ghosts, plain and numbered. */
export const GHOST = /^[G1-4]$/;

const pairsIn = (text: string): string[][] => text.split(" ").map((pair) => [...pair]);

/** A start and its goals, the likelier first. */
export const END_PAIRS = pairsIn("SE SG AB SF se sg sf 23 *@ P@ PE PG SD ST IF ab if xy 🚩🏁");
export const END_MARKS: ReadonlySet<string> = new Set(END_PAIRS.flat());

/** More pairs, which hold in either letter case, but only where each symbol has a single tile. */
export const LONE_PAIRS = [
  // Inicio or início, and salida, sortida, saída, fin, meta or llegada; départ and arrivée or sortie.
  ...pairsIn("IS IF IM SL DA DF DS"),
  ...pairsIn("SE SG SF SX PG @> @E"),
];

/** Pairs whose letters have too many other uses to count among further lone symbols. */
export const FAINT_PAIRS = [
  // Entrada, jugador, ratón, salida, origen or a cross; fin, uscita, salida, queso, meta, destino.
  ...pairsIn("EF EU JS RS RQ SM OD XU"),
  // Chasseur and trésor, or character and treasure.
  ...pairsIn("CT"),
  // Player, mouse, robot, begin, in and entrance; exit, cheese, goal, finish and out.
  ...pairsIn("12 34 EG PS PX MC ME MG RE RG AZ XY BE BF IO IE EX @G @X @$"),
];

/** Symbols that mark an end even without a partner, the likelier first. */
export const [STARTS, GOALS] = ["SAPs2", "EGBF@e3"];

/** Symbols that lean to one end, where they are one of just two lone symbols. */
export const LEANS_TO_START = /^[@IRMJPDOSA1🐭🐁🐀🚶🏃🤖🙂😀🟢🟩]$/iu;
export const LEANS_TO_GOAL = /^[XTQCZFGEBD$!🧀🏁🚪🏆🎯⭐🔴🟥]$/iu;

/** Words for the ends, in English, Spanish, Catalan, French and Portuguese. */
export const START_WORD =
  /start|begin|entr[yaéae]|in[ií]ci|orig|source|d[eé]part|d[eé]but|partenza|player|pac-?man/i;
export const GOAL_WORD =
  /goal|\bend|isend|_end|exit|finish|target|dest|sa[lií]+da|sorti|arriv|llegada|ziel|koniec|meta\b|\bfi[nm]?(al)?\b/i;

/** In these languages `E` is the entrance and `S` the exit: entrada and salida, entrée and sortie. */
const ROMANCE_WORD = /laberint|labirint[oi]|labyrinthe|mapa|nivel|niveau|entrada|entrée/i;

/** Whether a file's name or a maze's title has such a word. tauler's own files never swap the two. */
export function hasRomanceName(file: string, title?: string | null): boolean {
  const baseName = /[^/\\]*$/.exec(file)![0];
  return !baseName.endsWith(".grid") && ROMANCE_WORD.test(`${baseName} ${title}`);
}
