import { ca } from "./ca.ts";
import { en, type Messages } from "./en.ts";
import { es } from "./es.ts";

const CATALOGS = { en, es, ca } as const;

export type Language = keyof typeof CATALOGS;

export const LANGUAGES = Object.keys(CATALOGS) as Language[];

/** The texts in the first of some languages that tauler speaks, else in English. */
export function messagesIn(wanted: readonly string[]): Messages {
  return CATALOGS[wanted.find((code): code is Language => Object.hasOwn(CATALOGS, code)) ?? "en"];
}
