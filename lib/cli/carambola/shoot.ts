import type { Action } from "../parser.ts";
import type { CarambolaBoard } from "../../../formats/carambola/board.ts";
import { readBoardBatches } from "../../../formats/carambola/read.ts";
import { shotDrawing } from "../../../formats/carambola/drawing.ts";
import { inputError, usageError } from "../../../formats/error.ts";
import { chooseFormat } from "../../../formats/file_format.ts";
import { count } from "../../../formats/wording.ts";
import { AnswerWriter } from "../../carambola/answer.ts";
import { shoot } from "../../carambola/shot.ts";
import { requireDestination, writeContent } from "../../files/write_series.ts";
import { BackgroundOutput } from "../../system/background_output.ts";
import { isStandardInput, streamInput } from "../../system/input.ts";
import { isStandardOutput, type Output } from "../../system/output.ts";
import { writeResults } from "../../system/replace_file.ts";
import { Progress } from "../../terminal/progress.ts";
import { printNote } from "../../terminal/notes.ts";
import { type command, SHOT_OUTPUT } from "./shoot_flags.ts";

type Batches = AsyncGenerator<CarambolaBoard[]>;

function isTyped(file: string): boolean {
  return isStandardInput(file) && Deno.stdin.isTerminal();
}

async function* boardsIn(files: readonly string[], drawn: boolean): Batches {
  for (const file of files) {
    if (isTyped(file)) printNote("type boards as n m x1 y1 x2 y2, such as 3 9 0 0 1 7");
    yield* readBoardBatches(streamInput(file), { file, drawn });
  }
}

async function* withProgress(batches: Batches): Batches {
  using progress = new Progress("boards");
  let done = 0;
  for await (const boards of batches) {
    yield boards;
    progress.update(done += boards.length);
  }
}

async function writeAnswers(
  batches: Batches,
  output: Output | BackgroundOutput,
  drawn: boolean,
): Promise<void> {
  const writer = new AnswerWriter({ drawn });
  for await (const boards of batches) {
    for (const block of writer.blocks(boards)) await output.write(block);
  }
}

async function printAnswers(batches: Batches, drawn: boolean): Promise<void> {
  const output = new BackgroundOutput(Deno.stdout, "standard output");
  try {
    await writeAnswers(batches, output, drawn);
  } finally {
    await output.finish();
  }
}

/** Each batch is sent at once, so that boards that are typed or piped in turn get their answers. */
async function writeJson(batches: Batches, output: Output): Promise<void> {
  for await (const boards of batches) {
    for (const board of boards) output.json(shoot(board));
    output.flush();
  }
}

async function boardToDraw(batches: Batches, index: number | undefined): Promise<CarambolaBoard> {
  let seen = 0;
  let first: CarambolaBoard | undefined;
  for await (const boards of batches) {
    if (index !== undefined && index <= seen + boards.length) return boards[index - seen - 1];
    first ??= boards[0];
    seen += boards.length;
    if (index === undefined && seen > 1) {
      throw inputError("a picture shows one board, and there are more", "choose one with --index");
    }
  }
  if (!first) throw inputError("there is no board to draw", "give one, such as 3 9 0 0 1 7");
  if (index === undefined) return first;
  throw usageError(`there is no board ${index}: the input has ${count(seen, "board")}`);
}

export const run: Action<typeof command> = async (
  named,
  { board, json, to, index, output: path },
) => {
  const files = named.length > 0 ? named : ["-"];
  const format = chooseFormat(SHOT_OUTPUT, { to, output: !json && board ? path : "" });
  const isPicture = "load" in format;
  if (isPicture && !board) throw usageError("--no-board cannot go with a picture");
  if (!isPicture && index !== undefined) throw usageError("--index needs --to svg, png or pdf");
  const boards = boardsIn(files, board && !json && !isPicture);
  if (isPicture) {
    requireDestination({ format, noun: "shot", count: 1, output: path });
    const drawing = shotDrawing(shoot(await boardToDraw(boards, index)));
    const { render } = await format.load();
    return await writeResults(path, (output) => writeContent(output, render(drawing)));
  }
  if (isStandardOutput(path) && !json) return await printAnswers(boards, board);
  // A pipe may lead to the same terminal, where a progress line would get among the answers.
  const isQuiet = isStandardOutput(path) || files.some(isTyped);
  const batches = isQuiet ? boards : withProgress(boards);
  await writeResults(
    path,
    (output) => json ? writeJson(batches, output) : writeAnswers(batches, output, board),
  );
};
