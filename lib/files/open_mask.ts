import { usageError } from "../../formats/error.ts";
import { onDemand } from "../../formats/file_format.ts";
import type { Mask } from "../../formats/maze/mask.ts";
import type { readMask } from "../../formats/maze/read_mask.ts";
import { MASK_NAMES, type MaskName } from "../maze/setting/choices.ts";
import { isStandardInput, readIfPresent, readInput } from "../system/input.ts";

const loadReader = onDemand<{ readMask: typeof readMask }>(
  "../../formats/maze/read_mask.ts",
  import.meta,
);

/** What `--mask` names: a built-in outline, else a file. */
export async function openMask(name: string): Promise<MaskName | Mask> {
  const builtIn = MASK_NAMES.find((known) => known === name);
  if (builtIn) return builtIn;
  const bytes = isStandardInput(name) ? await readInput(name) : readIfPresent(name);
  if (bytes) return (await loadReader()).readMask(bytes, { file: name });
  throw usageError(
    `there is no outline and no file named ${name}`,
    `choose from ${MASK_NAMES.join(", ")}, or name a picture or a text drawing`,
  );
}
