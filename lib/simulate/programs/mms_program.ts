import type { PlayableMaze } from "../../../formats/maze/maze.ts";
import type { RunResult } from "../../../formats/runs/rows.ts";
import { grouped } from "../../../formats/wording.ts";
import type { Dialogue, Listener } from "../../system/dialogue.ts";
import type { WalkRun } from "../games/walk.ts";
import { crash, endingInWords, quotedLine } from "./crash.ts";
import { isDrawing, MmsSession } from "./mms_session.ts";
import type { Program } from "./program.ts";

interface MmsOptions {
  readonly timeoutSeconds: number;
  readonly until?: "goal" | "exit";
}

/** Far more than a mouse can learn in one place. Unlike a time limit, it gives the same row always. */
const MOST_IDLE_REQUESTS = 10_000;
/** A sound bot may draw millions of lines between two moves, so one that draws gets longer. */
const FLOOD = { lines: 10_000, timeouts: 5 };

/** Hears one run of a bot, until it is over. */
class Referee implements Listener {
  /** The requests since the mouse last moved. */
  idleRequests: number = 0;
  hasAsked: boolean = false;
  /** The latest line, if it was not of the protocol. A bot may be waiting for its reply. */
  unknownLine: string | null = null;
  /** The lines that have drawn since the mouse last moved. */
  #drawings = 0;

  constructor(
    private readonly session: MmsSession,
    private readonly dialogue: Dialogue,
    private readonly limits: MmsOptions & { readonly maxMoves: number },
  ) {}

  get seconds(): number {
    return this.limits.timeoutSeconds * (this.#drawings > FLOOD.lines ? FLOOD.timeouts : 1);
  }

  progress(): number {
    return this.session.mouse.moves;
  }

  onLine(line: string): boolean {
    this.unknownLine = null;
    if (isDrawing(line)) {
      this.#drawings++;
      return true;
    }
    const { session, limits } = this;
    const before = session.mouse.moves;
    const reply = session.reply(line);
    if (reply === null) {
      this.unknownLine = line;
      return true;
    }
    const { moves } = session.mouse;
    this.hasAsked = true;
    this.idleRequests++;
    if (moves > before) this.idleRequests = this.#drawings = 0;
    const goesOn = (limits.until === "exit" || !session.isSolved) && moves < limits.maxMoves &&
      this.idleRequests < MOST_IDLE_REQUESTS;
    if (goesOn) this.dialogue.say(`${reply}\n`);
    return goesOn;
  }
}

/** A bot for the mms simulator, which expects a fresh process for each run. */
export class MmsProgram implements Program {
  #next: Dialogue | null = null;

  constructor(
    private readonly start: () => Promise<Dialogue>,
    private readonly options: MmsOptions,
  ) {}

  async warmUp(): Promise<Dialogue> {
    return this.#next ??= await this.start();
  }

  async play(run: WalkRun): Promise<RunResult> {
    const dialogue = await this.warmUp();
    this.#next = null;
    const { ground: { board, bestPath }, turn: { maxMoves, log } } = run;
    const session = new MmsSession(board as PlayableMaze, maxMoves, log);
    const referee = new Referee(session, dialogue, { ...this.options, maxMoves });
    const ending = await dialogue.listen(referee);
    const { moves } = session.mouse;
    const outcome = session.isSolved ? "won" : moves < maxMoves ? "gave-up" : "capped";
    const result = {
      outcome,
      moves,
      optimum: bestPath?.length ?? null,
      ...session.figures(),
    } as const;
    const hasLeft = ending.kind === "exited" && ending.code === 0;
    if (outcome !== "gave-up" || (hasLeft && referee.hasAsked)) {
      await dialogue.stop();
      return result;
    }
    if (ending.kind === "done") {
      return await crash(
        dialogue,
        result,
        `made ${grouped(MOST_IDLE_REQUESTS)} requests without a move`,
      );
    }
    const { unknownLine } = referee;
    const reason = hasLeft
      ? "exited without making a request"
      : endingInWords(ending, dialogue, referee.seconds);
    const clue = unknownLine !== null && (hasLeft || ending.kind === "late")
      ? `; its last line, ${quotedLine(unknownLine)}, is no mms request`
      : "";
    return await crash(dialogue, result, reason + clue);
  }
}
