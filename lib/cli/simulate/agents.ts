import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { AgentFile } from "../../simulate/pool/messages.ts";
import { readHead } from "../../system/file_part.ts";

/** What `--agent` names. No built-in agent has a dot or a slash in its name. */
export function agentsNamed(names: readonly string[]): (string | AgentFile)[] {
  return [...new Set(names)].map((name) => {
    if (!/[./\\]/.test(name)) return name;
    readHead(name, 1, `read the agent ${name}`);
    return { name, url: pathToFileURL(resolve(name)).href };
  });
}
