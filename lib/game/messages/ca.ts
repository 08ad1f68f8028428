import type { Messages } from "./en.ts";

const moves = (amount: number): string => `${amount} ${amount === 1 ? "moviment" : "moviments"}`;

export const ca: Messages = {
  tagline: "laberints, camps de mines i carambola",
  level: (number) => `Nivell ${number}`,
  randomMaze: "Laberint a l'atzar",
  minefield: "Camp de mines",
  carambola: "Carambola",
  savedGame: "Partida desada",
  keys: {
    move: "mou",
    flag: "bandera",
    hint: "pista",
    save: "desa",
    restart: "reinicia",
    quit: "surt",
    choose: "tria",
    open: "obre",
    level: "nivell",
    difficulty: "dificultat",
    next: "nivell següent",
    another: "una altra",
    again: "torna-hi",
    back: "enrere",
    scroll: "desplaça",
    accept: "accepta",
    cancel: "cancel·la",
    corner: "cantonada",
    shoot: "tira",
    pause: "pausa",
    play: "segueix",
    step: "pas",
    speed: "velocitat",
    end: "final",
  },
  spaceKey: "Espai",

  movesLabel: "Moviments",
  minesLabel: "Mines",
  goal: "Meta",
  assisted: "amb ajuda",
  yesOrNo: "(Y = sí, N = no)",
  askQuit: "Vols sortir sense desar?",
  askRestart: "Vols reiniciar des del principi?",
  askReplace: "Ja hi ha una altra partida desada. La vols substituir?",
  askReplaceDamaged: "El fitxer està malmès o no és una partida. El vols substituir?",
  notSaved: (reason) => `No s'ha desat: ${reason}`,
  waitingForLock: "S'espera que un altre tauler acabi amb les estadístiques...",
  mazeHint: (keys, left) => `Pista: ${keys} (a ${moves(left)} de la meta)`,
  noWayOut: "Des d'aquí no hi ha sortida.",

  askFlagDirection: "On va la bandera? Prem una direcció.",
  flagInTheWay: "Allà hi ha una bandera. Treu-la amb F i aquesta direcció.",
  cannotFlag: "Només es pot marcar una casella oculta.",
  noProof: "Cap casella al teu abast és segura del cert: t'hauràs d'arriscar.",
  proof: {
    exit: "La sortida sempre és segura, i hi pots arribar.",
    zero: "La casella amb ? és segura: la casella ressaltada no té cap mina al voltant.",
    satisfied: (count) =>
      `La casella amb ? és segura: el número ${count} ressaltat ja té totes les mines (amb !).`,
    pair: "La casella amb ? és segura: els dos números ressaltats comparteixen caselles, i les " +
      "mines que un hi necessita no en deixen cap per a aquesta.",
    search: "La casella amb ? és segura: cap repartiment de mines que compleixi els números " +
      "ressaltats no n'hi posa cap.",
  },

  won: (made, optimum) =>
    `Has guanyat en ${moves(made)}!` +
    (optimum === null ? "" : ` L'òptim és ${optimum}.${made === optimum ? " Perfecte!" : ""}`),
  lost: (made) => `Has trepitjat una mina després de ${moves(made)}.`,
  quit: (made) => `Has sortit després de ${moves(made)}.`,
  saved: (made) => `Partida desada després de ${moves(made)}.`,
  place: (rank, of) => `Lloc ${rank} de ${of} a la taula de rècords.`,
  unranked: "Una partida amb ajuda no entra a la taula de rècords.",
  replay: (command) => `Per repetir-la: ${command}`,

  playback: {
    paused: "en pausa",
  },

  menu: {
    best: "rècord",
    optimum: "òptim",
    unplayable: "no es pot jugar",
    resume: "Continua",
    noSave: "no hi ha cap partida desada",
    damagedSave: "la partida està malmesa",
    progress: (title, made) => `${title}, ${moves(made)}`,
    difficulties: ["molt fàcil", "fàcil", "mitjana", "difícil", "molt difícil"],
    statistics: "Estadístiques",
    player: "Jugador",
    quit: "Surt",
    askName: "El teu nom:",
  },

  stats: {
    best: "Rècords",
    empty: "Encara no hi ha partides. Guanya un nivell i sortirà aquí.",
    classic: "El format clàssic no desa resultats, i per això no té victòries ni rècords.",
    headings: {
      board: "Tauler",
      games: "Partides",
      share: "Part",
      wins: "Victòries",
      mean: "Mitjana",
      best: "Rècord",
      player: "Jugador",
      moves: "Mov.",
      optimum: "Òptim",
      time: "Temps",
    },
  },

  billiards: {
    task: "Tria la cantonada des d'on la blanca toca la vermella després de tres bandes justes.",
    scored: "Carambola! Tres bandes i la vermella.",
    early: (cushions) => `La vermella ha arribat massa aviat: amb ${cushions} de les tres bandes.`,
    corner: "La bola blanca s'ha aturat en una cantonada.",
    missed: "Una quarta banda, i sense tocar la vermella.",
    score: (scored, shots) => `Encerts: ${scored} de ${shots}`,
  },
};
