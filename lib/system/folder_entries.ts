import { attempt } from "./failure.ts";

/** What a folder holds, in the order of the names. A symbolic link is neither a file nor a folder. */
export function entriesOf(folder: string): Deno.DirEntry[] {
  return attempt(`read ${folder}`, () => [...Deno.readDirSync(folder)])
    .sort((a, b) => a.name < b.name ? -1 : 1);
}
