import { inputError } from "../error.ts";
import { type Fields, isCount, isFlatObject, isObject, isText } from "../json_values.ts";
import type { GameRecord } from "../stats/game_record.ts";

/** The version of both save formats that this release writes, and the newest that it reads. */
export const SAVE_VERSION = 1;

/** What a save keeps for the history line that its game will get. */
export type GameDetails = Omit<GameRecord, "version" | "time" | "game" | "outcome" | "moves">;

type Test = (value: unknown) => boolean;

const orNull = (test: Test): Test => (value) => value === null || test(value);

const DETAIL_TESTS: Readonly<Record<keyof GameDetails, Test>> = {
  id: (value) => isText(value) && value !== "",
  player: orNull(isText),
  pack: orNull(isText),
  level: orNull(isCount),
  board: orNull(isText),
  generated: orNull((value) => isFlatObject(value) && isText(value.seed)),
  optimum: orNull(isCount),
  seconds: orNull((value) => Number.isFinite(value) && (value as number) >= 0),
  assisted: (value) => typeof value === "boolean",
  fog: (value) => value === undefined || typeof value === "boolean",
};

/** Refuses a save, saying what is wrong with it. */
export type Refuse = (problem: string) => never;

/** The fields of a save's JSON, once its version is known to be one that this release reads. */
export function parseFields(text: string, file: string, refuse: Refuse): Fields {
  let fields: Fields;
  try {
    fields = JSON.parse(text);
  } catch {
    return refuse("its JSON is cut short or malformed");
  }
  if (!isObject(fields) || !isCount(fields.version) || fields.version < 1) {
    return refuse("it has no version");
  }
  if (fields.version > SAVE_VERSION) {
    throw inputError(
      `${file} is a save of version ${fields.version}; this tauler reads up to ${SAVE_VERSION}`,
      "resume it with a newer tauler",
    );
  }
  return fields;
}

export function readDetails(fields: Fields, refuse: Refuse): GameDetails {
  const entries = Object.entries(DETAIL_TESTS).map(([key, isRight]) =>
    isRight(fields[key]) ? [key, fields[key]] : refuse(`its "${key}" is missing or wrong`)
  );
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
