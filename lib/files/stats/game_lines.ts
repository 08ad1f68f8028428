import { MAX_RECORD_BYTES } from "../../../formats/limits.ts";
import { bytesIn } from "../../../formats/span.ts";
import type { BadLines } from "../../../formats/stats/bad_lines.ts";
import { HistoryReader } from "../../../formats/stats/history_reader.ts";
import { streamBlocks } from "../../../formats/text.ts";
import type { GameLine } from "../../stats/line_union.ts";
import type { ByteStore } from "../../system/byte_store.ts";
import type { StatsSource } from "./stats_sources.ts";

/** Who hears of all the text of a merge's target, which keeps its lines just as they are. */
export interface OwnText {
  /** A line that is not a game, with an LF. */
  onStray(line: Uint8Array): void;
  onBlock(block: Uint8Array): void;
}

interface Reading {
  readonly store: ByteStore;
  readonly bad: BadLines;
  readonly own?: OwnText;
  onLines(count: number): void;
}

/** Gives each game of a history to `take`. Those of a long file stay there, for the store to borrow. */
export async function readGameLines(
  { file, isFile, chunks }: Pick<StatsSource, "file" | "isFile" | "chunks">,
  { store, bad, own, onLines }: Reading,
  take: (game: GameLine) => void,
): Promise<void> {
  /** The latest chunk of the file, and its place in the store; NaN if the store cannot borrow it. */
  let chunk: Uint8Array = new Uint8Array(0);
  let chunkPlace = isFile && store.borrow(file) || NaN;
  async function* watched(): AsyncGenerator<Uint8Array> {
    for await (const next of chunks()) {
      chunkPlace += chunk.length;
      yield chunk = next;
    }
  }

  const reader = new HistoryReader(bad);
  // Even a line that is far too long stays whole in the target.
  for await (const block of streamBlocks(watched(), own ? Infinity : MAX_RECORD_BYTES)) {
    const before = reader.number;
    // A block that had to be converted or joined is a copy. Any other is the file's very bytes.
    const isOriginal = block.buffer === chunk.buffer;
    const blockPlace = isOriginal ? chunkPlace + block.byteOffset - chunk.byteOffset : NaN;
    for (reader.load(block); reader.next();) {
      const { record, isTidy, start, number: lineNumber } = reader;
      if (record) {
        const place = isTidy && blockPlace ? blockPlace + start : undefined;
        const line = reader.ended({ isVerbatim: own !== undefined });
        take({ record, id: reader.idSpan(), line, place, file, lineNumber });
      } else if (own && !reader.isBlank()) own.onStray(bytesIn(reader.ended({ isVerbatim: true })));
    }
    own?.onBlock(block);
    onLines(reader.number - before);
  }
}
