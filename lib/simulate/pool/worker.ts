// The entry point of a worker thread: it plans the experiment for itself, then plays tasks.
import { thrownInWords } from "../agents/own.ts";
import { failureOf, type Report, type Setup, type Task } from "./messages.ts";
import { TaskPlayer } from "./task_player.ts";

// Bound now, since `prepareForAgents` takes it away from the agents.
const post = (self as unknown as Worker).postMessage.bind(self) as (
  report: Report,
  transfer?: ArrayBuffer[],
) => void;

function onMessage<Message>(listener: (message: Message) => void, once: boolean = false): void {
  addEventListener("message", (event) => listener((event as MessageEvent).data), { once });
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
    const player = new TaskPlayer(setup);
    await player.load((message) => post({ kind: "warning", message }));
    onMessage(async (task: Task | "close") => {
      if (task === "close") {
        await player.close();
        return post({ kind: "closed" });
      }
      const batch = await player.play(task);
      post({ kind: "batch", batch }, [batch.results.buffer as ArrayBuffer]);
    });
    post({ kind: "ready" });
  } catch (thrown) {
    post({ kind: "failed", failure: failureOf(thrown) });
  }
}, true);
