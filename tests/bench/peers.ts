// What the benchmarks against npm packages share.
import type { Maze } from "../../formats/maze/maze.ts";
import { MissingPeer } from "./harness.ts";

export const ms = (seconds: number) => `${(seconds * 1000).toPrecision(3)} ms`;

/** The peers are named in this folder's own deno.json, so that nobody else downloads them. */
export async function loadPeer(name: string) {
  try {
    const peer = await import(name);
    return peer.default ?? peer;
  } catch {
    throw new MissingPeer(`needs the npm package ${name}: run \`deno task bench\` while online`);
  }
}

export function matrixOf({ width, height, tiles }: Maze): number[][] {
  return Array.from({ length: height }, (_, y) => [...tiles.subarray(y * width, (y + 1) * width)]);
}
