import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { ProgramAgent } from "../../simulate/experiment.ts";
import type { AgentFile } from "../../simulate/pool/messages.ts";
import { commandWords } from "../../system/command_words.ts";
import { readHead } from "../../system/file_part.ts";

interface AgentFlags {
  readonly agent?: readonly string[];
  readonly program?: readonly string[];
  readonly mms?: readonly string[];
}

/** No built-in agent has a dot or a slash in its name. */
function agentNamed(name: string): string | AgentFile {
  if (!/[./\\]/.test(name)) return name;
  readHead(name, 1, `read the agent ${name}`);
  return { name, url: pathToFileURL(resolve(name)).href };
}

function programs(texts: AgentFlags["mms"], protocol: ProgramAgent["protocol"]): ProgramAgent[] {
  return [...new Set(texts)].map((name) => ({ name, command: commandWords(name), protocol }));
}

/** Those whom `--agent`, `--program` and `--mms` name, in that order. */
export function agentsIn(
  { agent, program, mms }: AgentFlags,
): (string | AgentFile | ProgramAgent)[] {
  return [
    ...[...new Set(agent)].map(agentNamed),
    ...programs(program, "json"),
    ...programs(mms, "mms"),
  ];
}
