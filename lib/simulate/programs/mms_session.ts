import type { PlayableMaze } from "../../../formats/maze/maze.ts";
import type { MouseFigures } from "../../../formats/runs/rows.ts";
import { Mouse } from "../../maze/mouse.ts";
import type { WalkLog } from "../walk_log.ts";
import { asShown, MmsScore, type Travel } from "./mms_score.ts";

/** Each request for a wall, with its side in eighths of a turn from the heading. */
const SIDES = new Map(
  ["Front", "FrontRight", "Right", "BackRight", "Back", "BackLeft", "Left", "FrontLeft"]
    .map((side, eighths) => [`wall${side}`, eighths]),
);

const TURNS = new Map(Object.entries({
  turnLeft: -2,
  turnLeft90: -2,
  turnLeft45: -1,
  turnRight: 2,
  turnRight90: 2,
  turnRight45: 1,
}));

const STAT = /^(total|current-run|best-run)-(distance|turns|effective-distance)$/;
const DRAWING = /^(?:(?:set|clear)(?:Wall|Color|Text) |clearAll(?:Color|Text))/;

/** As mms reads a count: 1 if there is none, and 0 unless it fits 32 bits. */
function countIn(word: string | undefined): number {
  if (word === undefined) return 1;
  const count = /^\s*[-+]?\d+\s*$/.test(word) ? Number(word) : 0;
  return count === (count | 0) ? count : 0;
}

/** Whether a line only draws on the simulator's screen. */
export function isDrawing(line: string): boolean {
  return DRAWING.test(line);
}

/** The mms simulator without its screen: it answers one bot's requests in one maze. */
export class MmsSession {
  readonly mouse: Mouse;
  readonly #score = new MmsScore();
  #crashes = 0;

  constructor(
    maze: PlayableMaze,
    private readonly maxMoves: number = Infinity,
    private readonly log?: WalkLog,
  ) {
    this.mouse = new Mouse(maze);
  }

  /** Whether the mouse has stopped in a goal. */
  get isSolved(): boolean {
    return this.#score.best !== null;
  }

  figures(): MouseFigures {
    const { total, best, score } = this.#score;
    return {
      turns: total.turns,
      crashes: this.#crashes,
      score: asShown(score),
      bestDistance: best?.distance ?? null,
      bestTurns: best?.turns ?? null,
    };
  }

  /** The reply to a line. Null if it is no request, which mms passes over in silence. */
  reply(line: string): string | null {
    const [name, argument, surplus] = line.includes(" ") ? line.split(" ").filter(Boolean) : [line];
    if (surplus !== undefined) return null;
    const side = SIDES.get(name);
    if (side !== undefined) {
      const reach = Math.max(1, countIn(argument));
      return this.mouse.room(reach, side) < reach ? "true" : "false";
    }
    if (name === "moveForward") return this.#drive(2 * countIn(argument));
    if (name === "moveForwardHalf") return this.#drive(countIn(argument));
    if (argument !== undefined) return name === "getStat" ? this.#stat(argument) : null;
    if (TURNS.has(name)) return this.#turn(TURNS.get(name)!);
    if (name === "mazeWidth") return String(this.mouse.maze.width >> 1);
    if (name === "mazeHeight") return String(this.mouse.maze.height >> 1);
    if (name === "wasReset") return "false";
    return name === "ackReset" ? this.#reset() : null;
  }

  #drive(asked: number): string {
    const { mouse, log } = this;
    const free = asked < 1 ? 0 : mouse.room(asked);
    if (free > 0) {
      if (mouse.isIn(mouse.maze.start)) this.#score.beginAttempt();
      const steps = mouse.advance(Math.min(free, this.maxMoves - mouse.moves));
      if (steps < free) {
        // The cap caught it on its way, so it has neither stopped nor crashed.
        this.#score.addMove(steps);
        log?.add("F", steps);
        return "ack";
      }
      this.#score.addMove(asked);
      log?.add("F", steps - 1);
      log?.add("f");
      this.#stop();
    }
    if (free === asked && asked > 0) return "ack";
    if (asked > 0) log?.add("F");
    this.#crashes++;
    return "crash";
  }

  #turn(eighths: number): string {
    this.mouse.turn(eighths);
    this.log?.add(eighths < 0 ? "<" : ">", Math.abs(eighths));
    this.#score.addTurn();
    this.#stop();
    return "ack";
  }

  #stop(): void {
    const { mouse } = this;
    if (mouse.isInGoal) this.#score.finishAttempt();
    else if (mouse.isIn(mouse.maze.start)) this.#score.abandonAttempt();
  }

  #reset(): string {
    this.mouse.reset();
    this.log?.add("r");
    this.#score.addReset();
    return "ack";
  }

  #stat(name: string): string | null {
    const { score, total, current, best } = this.#score;
    if (name === "score") return String(asShown(score));
    const [, span, figure] = STAT.exec(name) ?? [];
    if (!span) return null;
    const travel: Travel | null = span === "total" ? total : span === "best-run" ? best : current;
    const key = figure === "effective-distance" ? "effectiveDistance" : figure as keyof Travel;
    return travel ? String(asShown(travel[key])) : "-1";
  }
}
