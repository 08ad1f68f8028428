import type { Messages } from "./en.ts";

const moves = (amount: number): string =>
  `${amount} ${amount === 1 ? "movimiento" : "movimientos"}`;

export const es: Messages = {
  tagline: "laberintos, campos de minas y carambola",
  level: (number) => `Nivel ${number}`,
  randomMaze: "Laberinto al azar",
  minefield: "Campo de minas",
  carambola: "Carambola",
  savedGame: "Partida guardada",
  keys: {
    move: "mover",
    flag: "bandera",
    hint: "pista",
    save: "guardar",
    restart: "reiniciar",
    quit: "salir",
    choose: "elegir",
    open: "abrir",
    level: "nivel",
    difficulty: "dificultad",
    next: "siguiente nivel",
    another: "otra partida",
    again: "otro intento",
    back: "volver",
    scroll: "desplazar",
    accept: "aceptar",
    cancel: "cancelar",
    corner: "esquina",
    shoot: "tirar",
    pause: "pausa",
    play: "seguir",
    step: "paso",
    speed: "velocidad",
    end: "final",
  },
  spaceKey: "Espacio",

  movesLabel: "Movimientos",
  minesLabel: "Minas",
  goal: "Meta",
  assisted: "con ayuda",
  yesOrNo: "(Y = sí, N = no)",
  askQuit: "¿Salir sin guardar?",
  askRestart: "¿Reiniciar desde el principio?",
  askReplace: "Ya hay otra partida guardada. ¿Reemplazarla?",
  askReplaceDamaged: "El archivo está dañado o no es una partida. ¿Reemplazarlo?",
  notSaved: (reason) => `No se ha guardado: ${reason}`,
  waitingForLock: "Esperando a que otro tauler termine con las estadísticas...",
  mazeHint: (keys, left) => `Pista: ${keys} (a ${moves(left)} de la meta)`,
  noWayOut: "Desde aquí no hay salida.",

  askFlagDirection: "¿Dónde va la bandera? Pulsa una dirección.",
  flagInTheWay: "Ahí hay una bandera. Quítala con F y esa dirección.",
  cannotFlag: "Solo se puede marcar una casilla oculta.",
  noProof: "Ninguna casilla a tu alcance es segura con certeza: tendrás que arriesgarte.",
  proof: {
    exit: "La salida siempre es segura, y puedes llegar a ella.",
    zero: "La casilla con ? es segura: la casilla resaltada no tiene minas alrededor.",
    satisfied: (count) =>
      `La casilla con ? es segura: el ${count} resaltado ya tiene todas sus minas (con !).`,
    pair: "La casilla con ? es segura: los dos números resaltados comparten casillas, y las " +
      "minas que uno necesita allí no dejan ninguna para esta.",
    search: "La casilla con ? es segura: ningún reparto de minas que cumpla los números " +
      "resaltados pone una ahí.",
  },

  won: (made, optimum) =>
    `¡Has ganado en ${moves(made)}!` +
    (optimum === null ? "" : ` El óptimo es ${optimum}.${made === optimum ? " ¡Perfecto!" : ""}`),
  lost: (made) => `Has pisado una mina tras ${moves(made)}.`,
  quit: (made) => `Has salido tras ${moves(made)}.`,
  saved: (made) => `Partida guardada tras ${moves(made)}.`,
  place: (rank, of) => `Puesto ${rank} de ${of} en la tabla de récords.`,
  unranked: "Una partida con ayuda no entra en la tabla de récords.",
  replay: (command) => `Para repetirla: ${command}`,

  playback: {
    paused: "en pausa",
  },

  menu: {
    best: "récord",
    optimum: "óptimo",
    unplayable: "no se puede jugar",
    resume: "Continuar",
    noSave: "no hay partida guardada",
    damagedSave: "la partida está dañada",
    progress: (title, made) => `${title}, ${moves(made)}`,
    difficulties: ["muy fácil", "fácil", "media", "difícil", "muy difícil"],
    statistics: "Estadísticas",
    player: "Jugador",
    quit: "Salir",
    askName: "Tu nombre:",
  },

  stats: {
    best: "Récords",
    empty: "Aún no hay partidas. Gana un nivel y aparecerá aquí.",
    classic: "El formato clásico no guarda resultados, así que no tiene victorias ni récords.",
    headings: {
      board: "Tablero",
      games: "Partidas",
      share: "Parte",
      wins: "Ganadas",
      mean: "Media",
      best: "Récord",
      player: "Jugador",
      moves: "Mov.",
      optimum: "Óptimo",
      time: "Tiempo",
    },
  },

  billiards: {
    task: "Elige la esquina desde la que la blanca da a la roja tras exactamente tres bandas.",
    scored: "¡Carambola! Tres bandas y la roja.",
    early: (cushions) => `La roja ha llegado antes de tiempo: tras ${cushions} de las tres bandas.`,
    corner: "La bola blanca se ha parado en una esquina.",
    missed: "Una cuarta banda, y sin tocar la roja.",
    score: (scored, shots) => `Aciertos: ${scored} de ${shots}`,
  },
};
