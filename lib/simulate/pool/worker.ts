// The entry point of a worker thread: it plans the experiment for itself, then plays tasks.
import { TaulerError } from "../../../formats/error.ts";
import { thrownInWords } from "../agents/own.ts";
import type { Player } from "../games/game.ts";
import { type ExperimentPlan, planExperiment } from "../plan.ts";
import { playRun } from "../play_run.ts";
import {
  type Batch,
  type Failure,
  type Report,
  ResultPacker,
  type Setup,
  type Task,
} from "./messages.ts";
import { Heartbeat } from "./heartbeat.ts";

interface WorkerState {
  readonly plan: ExperimentPlan;
  readonly players: readonly Player[];
  readonly heartbeat: Heartbeat;
}

// Bound now, since `prepareForAgents` takes it away from the agents.
const post = (self as unknown as Worker).postMessage.bind(self) as (
  report: Report,
  transfer?: ArrayBuffer[],
) => void;

function onMessage<Message>(listener: (message: Message) => void, once: boolean = false): void {
  addEventListener("message", (event) => listener((event as MessageEvent).data), { once });
}

function failureOf(thrown: unknown): Failure {
  if (!(thrown instanceof TaulerError)) throw thrown;
  return { message: thrown.message, mend: thrown.mend, fault: thrown.fault };
}

async function loadPlayers(
  { outline: { agents = [] } }: Setup,
  heartbeat: Heartbeat,
): Promise<Player[]> {
  if (agents.every((agent) => typeof agent === "string")) return [...agents];
  const { loadAgent, prepareForAgents } = await import("./agent_host.ts");
  prepareForAgents(() => post({ kind: "unseeded" }));
  const players: Player[] = [];
  for (const [index, agent] of agents.entries()) {
    players.push(typeof agent === "string" ? agent : await loadAgent(agent, index, heartbeat));
  }
  return players;
}

function playTask({ group, first, last }: Task, { plan, players, heartbeat }: WorkerState): Batch {
  const began = performance.now();
  const packer = new ResultPacker((last - first + 1) * plan.groups[group].combinations.length);
  let boardError: string | undefined;
  let failure: Failure | undefined;
  try {
    for (let run = first; run <= last && boardError === undefined; run++) {
      heartbeat.beginRun(run);
      const results = playRun(plan.groups[group], run, players);
      for (const result of results) packer.add(result);
      boardError = results[0].error;
    }
  } catch (thrown) {
    failure = failureOf(thrown);
  }
  const milliseconds = performance.now() - began;
  return { results: packer.packed, milliseconds, boardError, failure };
}

// Left alone, Deno would print a stack trace.
function reportStray(event: Event, thrown: unknown): void {
  event.preventDefault();
  post({ kind: "crashed", reason: thrownInWords(thrown) });
}

addEventListener("error", (event) => reportStray(event, event.error));
addEventListener("unhandledrejection", (event) => reportStray(event, event.reason));

onMessage(async (setup: Setup) => {
  try {
    const heartbeat = new Heartbeat(setup.heartbeat);
    const plan = planExperiment(setup.outline);
    const state = { plan, players: await loadPlayers(setup, heartbeat), heartbeat };
    onMessage((task: Task) => {
      heartbeat.isBusy = true;
      const batch = playTask(task, state);
      heartbeat.isBusy = false;
      post({ kind: "batch", batch }, [batch.results.buffer as ArrayBuffer]);
    });
    post({ kind: "ready" });
  } catch (thrown) {
    post({ kind: "failed", failure: failureOf(thrown) });
  }
}, true);
