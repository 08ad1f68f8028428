import type { NamedMaze } from "../../formats/maze/codec.ts";
import { mazeBook, type MazeBookOptions } from "../maze/book.ts";
import { Progress, withProgress } from "../terminal/progress.ts";
import { OutputPattern } from "./output_pattern.ts";
import { planFiles, type Series } from "./plan_files.ts";
import { fillFiles, writeContent } from "./write_series.ts";

type Mazes = Iterable<NamedMaze> | AsyncIterable<NamedMaze>;

/** Makes a book of each file's mazes. Given an array, it writes nothing unless every maze fits. */
export async function writeBooks(mazes: Mazes, series: Series & MazeBookOptions): Promise<void> {
  const { hasFields, hasNumber } = new OutputPattern(series.output);
  // A maze keeps the number that it has in the series, unless its book is a pack's or an input's.
  const keepsNumber = (series.perNumber ?? 1) === 1 && (hasNumber || !hasFields);
  let number = series.firstNumber ?? 1;
  async function* bookOf(mazes: Mazes): AsyncGenerator<Uint8Array> {
    using answering = new Progress("drawing the answers");
    yield* mazeBook(mazes, {
      ...series,
      firstNumber: keepsNumber ? number++ : 1,
      onAnswers: (done, total) => answering.update(done, total),
    });
  }
  if (!Array.isArray(mazes)) {
    return await fillFiles(mazes, series, (file, share) => writeContent(file, bookOf(share)));
  }
  using unread = withProgress(mazes, "converting");
  const books: Uint8Array[][] = [];
  for (const { count } of planFiles(series)) {
    const share = (function* (): Generator<NamedMaze> {
      for (let given = 0; given < count; given++) yield unread.next().value;
    })();
    books.push(await Array.fromAsync(bookOf(share)));
  }
  let written = 0;
  await fillFiles(mazes, series, (file) => writeContent(file, books[written++]));
}
