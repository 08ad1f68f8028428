import type { RunResult } from "../../../formats/runs/rows.ts";
import { directionOf } from "../../direction.ts";
import type { Dialogue, DialogueEnding } from "../../system/dialogue.ts";
import type { MazeView, MinesView } from "../agent.ts";
import { GIVE_UP } from "../agents/strategy.ts";
import type { WalkRun } from "../games/walk.ts";
import { crash, endingInWords, quotedLine } from "./crash.ts";
import type { Program } from "./program.ts";

type View = MazeView | MinesView;

interface JsonOptions {
  readonly name: string;
  readonly timeoutSeconds: number;
  onWarning?(message: string): void;
}

/** The time to finish writing its own files that a program gets when its input ends. */
const FAREWELL_MILLISECONDS = 500;
const ANSWER = /^ *[wasdq] *$/m;
/** How the first request of an mms bot begins. */
const MMS_REQUEST = /^(maze|wall|move|turn|set|clear|was)[A-Z]/;

function startEvent(view: View, seed: number): string {
  const { game, width, height, start, goals } = view;
  const mines = view.game === "mines" ? view.mines : undefined;
  return `${JSON.stringify({ event: "start", game, width, height, start, goals, seed, mines })}\n`;
}

/** Spelled out, since it is written for every move. */
function moveEvent(view: View): string {
  const { position: [x, y], moves, open } = view;
  const keys = open.length > 0 ? `"${open.join('","')}"` : "";
  const count = view.game === "mines" ? `,"count":${view.count}` : "";
  return `{"event":"move","position":[${x},${y}],"moves":${moves},"open":[${keys}]${count}}\n`;
}

/** A program that is told of each event in a line of JSON. One process serves many runs. */
export class JsonProgram implements Program {
  #dialogue: Dialogue | null = null;
  /** The process that played the latest run. */
  #used: Dialogue | null = null;

  constructor(
    private readonly start: () => Promise<Dialogue>,
    private readonly options: JsonOptions,
  ) {}

  async warmUp(): Promise<Dialogue> {
    return this.#dialogue ??= await this.start();
  }

  /** A row must not depend on the runs that its process served before, which `--jobs` decides. */
  async play(run: WalkRun): Promise<RunResult> {
    const dialogue = await this.warmUp();
    const [isUsed, hasLogged] = [dialogue === this.#used, dialogue.hasLogged];
    const { result, ending } = await this.#attempt(dialogue, run);
    if (result.outcome !== "crashed" || !isUsed) return result;
    // A program may be written to play one run and exit.
    const hasRetired = ending.kind === "exited" && ending.code === 0 && result.moves === 0;
    if (hasRetired) return await this.play(run);
    if (!hasLogged && result.moves !== 0) return result;
    // A fresh process gives this run's own standard error, and shows if an earlier run is to blame.
    const { result: again } = await this.#attempt(await this.warmUp(), run.anew());
    if (again.reason === result.reason && again.moves === result.moves) return again;
    if (result.moves !== 0 || again.outcome === "crashed") return result;
    return { ...result, reason: `${result.reason}; look at what it does after an "end" event` };
  }

  close(): Promise<void> {
    return this.#dismiss(FAREWELL_MILLISECONDS);
  }

  /**
   * Ends a process that has not crashed. An answer too many passes for the next move's, so only
   * one that is left over now gives the mistake away.
   */
  async #dismiss(graceMilliseconds: number): Promise<void> {
    const dialogue = this.#dialogue;
    this.#dialogue = null;
    await dialogue?.stop(graceMilliseconds);
    if (dialogue !== this.#used || !ANSWER.test(dialogue?.unheard ?? "")) return;
    this.options.onWarning?.(
      `agent ${this.options.name} gave more answers than it was asked for, so its results may be ` +
        'wrong; answer each "move" event once, and no other event',
    );
  }

  async #attempt(
    dialogue: Dialogue,
    run: WalkRun,
  ): Promise<{ result: RunResult; ending: DialogueEnding }> {
    const { timeoutSeconds: seconds } = this.options;
    const nextView = run.ground.views(run.walk);
    const first = nextView();
    let nonsense: string | undefined;
    const onLine = (line: string): boolean => {
      const answer = line.trim();
      const direction = directionOf(answer);
      if (direction < 0 && answer !== "q") {
        nonsense = `answered ${quotedLine(line)} where w, a, s, d or q was expected`;
        if (MMS_REQUEST.test(answer)) nonsense += ": run an mms bot with --mms";
        return false;
      }
      const goesOn = run.take(direction < 0 ? GIVE_UP : direction);
      if (goesOn) dialogue.say(moveEvent(nextView()));
      return goesOn;
    };

    this.#used = dialogue;
    dialogue.say(
      startEvent(first, run.newRandom().below(2 ** 32)) + (run.isOn ? moveEvent(first) : ""),
    );
    const ending: DialogueEnding = run.isOn
      ? await dialogue.listen({ onLine, seconds, progress: () => run.walk.moves })
      : { kind: "done" };
    const result = run.result();
    if (nonsense || ending.kind !== "done") {
      this.#dialogue = null;
      const reason = nonsense ?? endingInWords(ending, dialogue, seconds);
      return { result: await crash(dialogue, result, reason), ending };
    }
    dialogue.takeStderr();
    dialogue.say(`{"event":"end","outcome":"${result.outcome}"}\n`);
    // Answers to no question must not become the moves of the next run.
    if (dialogue.unheard !== "") await this.#dismiss(0);
    return { result, ending };
  }
}
