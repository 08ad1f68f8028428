const moves = (amount: number): string => `${amount} ${amount === 1 ? "move" : "moves"}`;

/** Every text of the game's screens. The other languages take their shape from this one. */
export const en = {
  tagline: "mazes, minefields and carambola",
  level: (number: number): string => `Level ${number}`,
  randomMaze: "Random maze",
  minefield: "Minefield",
  carambola: "Carambola",
  savedGame: "Saved game",
  keys: {
    move: "move",
    flag: "flag",
    hint: "hint",
    save: "save",
    restart: "restart",
    quit: "quit",
    choose: "choose",
    open: "open",
    level: "level",
    difficulty: "difficulty",
    next: "next level",
    another: "another",
    again: "try again",
    back: "back",
    scroll: "scroll",
    accept: "accept",
    cancel: "cancel",
    corner: "corner",
    shoot: "shoot",
    pause: "pause",
    play: "play",
    step: "step",
    speed: "speed",
    end: "end",
  },
  spaceKey: "Space",

  movesLabel: "Moves",
  minesLabel: "Mines",
  goal: "Goal",
  assisted: "assisted",
  yesOrNo: "(Y/N)",
  askQuit: "Quit without saving?",
  askRestart: "Restart from the beginning?",
  askReplace: "Another game is saved here. Replace it?",
  askReplaceDamaged: "The save file is damaged, or is not a save. Replace it?",
  notSaved: (reason: string): string => `Not saved: ${reason}`,
  waitingForLock: "Waiting for another tauler to finish with the statistics...",
  mazeHint: (keys: string, left: number): string => `Hint: ${keys} (${moves(left)} to go)`,
  noWayOut: "There is no way out from here.",

  askFlagDirection: "Flag which cell? Press a direction.",
  flagInTheWay: "There is a flag there. F and that direction take it up.",
  cannotFlag: "Only a hidden cell can take a flag.",
  noProof: "No cell within reach can be proved safe: you will have to guess.",
  proof: {
    exit: "The exit is always safe, and you can reach it.",
    zero: "The cell marked ? is safe: the highlighted cell has no mine around it.",
    satisfied: (count: number): string =>
      `The cell marked ? is safe: the highlighted ${count} has all its mines, marked !`,
    pair: "The cell marked ? is safe: the two highlighted counts share cells, and the mines " +
      "that one needs there leave none for this cell.",
    search: "The cell marked ? is safe: no placing of mines that fits the highlighted counts " +
      "puts one there.",
  },

  won: (made: number, optimum: number | null): string =>
    `You won in ${moves(made)}` +
    (optimum === null ? "!" : `; the optimum is ${optimum}.${made === optimum ? " Perfect!" : ""}`),
  lost: (made: number): string => `You stepped on a mine after ${moves(made)}.`,
  quit: (made: number): string => `You quit after ${moves(made)}.`,
  saved: (made: number): string => `Game saved after ${moves(made)}.`,
  place: (rank: number, of: number): string => `Place ${rank} of ${of} in the best table.`,
  unranked: "An assisted game has no place in the best table.",
  replay: (command: string): string => `To replay: ${command}`,

  playback: {
    paused: "paused",
  },

  menu: {
    best: "best",
    optimum: "optimum",
    unplayable: "cannot be played",
    resume: "Continue",
    noSave: "no saved game",
    damagedSave: "the save is damaged",
    progress: (title: string, made: number): string => `${title}, ${moves(made)}`,
    difficulties: ["very easy", "easy", "medium", "hard", "very hard"],
    statistics: "Statistics",
    player: "Player",
    quit: "Quit",
    askName: "Your name:",
  },

  stats: {
    best: "Best scores",
    empty: "No games yet. Win a level, and it will be here.",
    classic: "The classic format keeps no outcomes, so it has no wins or best scores.",
    headings: {
      board: "Board",
      games: "Games",
      share: "Share",
      wins: "Wins",
      mean: "Mean",
      best: "Best",
      player: "Player",
      moves: "Moves",
      optimum: "Optimum",
      time: "Time",
    },
  },

  billiards: {
    task: "Pick the corner from which the white ball meets the red after exactly three cushions.",
    scored: "Carambola! Three cushions, then the red.",
    early: (cushions: number): string =>
      `The red came too soon: after ${cushions} of the three cushions.`,
    corner: "The white ball stopped in a corner.",
    missed: "A fourth cushion, and no red.",
    score: (scored: number, shots: number): string => `Scored ${scored} of ${shots}`,
  },
};

export type Messages = typeof en;
