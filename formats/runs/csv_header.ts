import { parse } from "npm:csv-parse@7.0.3/sync";
import { count } from "../wording.ts";
import { textOfCell } from "./csv_cells.ts";
import { FIELDS, RunFlaw, runFrom } from "./fields.ts";
import { MOUSE_KEYS, type RunRow } from "./rows.ts";

type Key = keyof RunRow;

const KEYS = new Map(Object.keys(FIELDS).map((key) => [key.toLowerCase(), key as Key]));
const SOMETIMES_EMPTY: readonly Key[] = [
  "moves",
  "optimum",
  "ending",
  ...MOUSE_KEYS,
  "reason",
  "stderr",
  "error",
];

function cellsOf(record: string, delimiter: string): string[] | null {
  // Few records have quotes, and splitting the others is many times quicker than a parser.
  if (!record.includes('"')) return record.split(delimiter);
  try {
    return parse(record, { delimiter, trim: delimiter !== "\t" })[0];
  } catch {
    return null;
  }
}

/** The header of a CSV of runs, which reads the records under it. */
export class CsvHeader {
  private constructor(
    private readonly delimiter: string,
    private readonly keys: readonly (Key | undefined)[],
    /** Whether spaces follow the delimiters. */
    private readonly isPadded: boolean,
  ) {}

  /** Null unless the line is such a header. A spreadsheet may have changed its delimiter. */
  static of(line: string): CsvHeader | null {
    if (!/outcome/i.test(line)) return null;
    for (const delimiter of [",", ";", "\t"]) {
      const keys = cellsOf(line, delimiter)?.map((name) => KEYS.get(name.trim().toLowerCase()));
      if (keys?.includes("outcome") && keys.includes("run")) {
        return new CsvHeader(delimiter, keys, line.includes(`${delimiter} `));
      }
    }
    return null;
  }

  read(record: string): RunRow | RunFlaw {
    const cells = cellsOf(record, this.delimiter);
    if (!cells) return new RunFlaw("this line's quotes are not those of CSV");
    if (cells.length !== this.keys.length) {
      return new RunFlaw(
        `this line has ${count(cells.length, "value")}: expected ${this.keys.length}`,
      );
    }
    const values: Record<string, unknown> = {};
    this.keys.forEach((key, at) => {
      if (key) values[key] = this.#valueOf(key, cells[at]);
    });
    return runFrom(values);
  }

  #valueOf(key: Key, cell: string): unknown {
    // A seed is any text, so its spaces count and it may be empty.
    if (key === "seed") return textOfCell(this.isPadded ? cell.trim() : cell);
    const text = cell.trim();
    // R writes an empty cell back as NA.
    if (text === "" || (text === "NA" && SOMETIMES_EMPTY.includes(key))) return null;
    const { cell: kind } = FIELDS[key];
    if (!kind) return textOfCell(text);
    // A spreadsheet writes it in capitals.
    if (kind === "flag") return /^true$/i.test(text) || text;
    // In a count, a comma might group thousands.
    const isDecimal = kind === "decimal";
    const digits = isDecimal ? text.replace(",", ".") : text;
    const isPlain = isDecimal
      ? /^[\d.]+(e[-+]?\d+)?$/i.test(digits)
      : /^\d+(\.0|e\+?\d+)?$/i.test(digits);
    return isPlain && !Number.isNaN(Number(digits)) ? Number(digits) : text;
  }

  /** The column at which a key's cell begins, from 1. */
  columnOf(key: string | undefined, record: string): number {
    const before = Math.max(0, this.keys.indexOf(key as Key));
    const cell = `(?:"[^"]*"|[^"${this.delimiter}])*${this.delimiter}`;
    return [...new RegExp(`^(?:${cell}){${before}}`).exec(record)?.[0] ?? ""].length + 1;
  }
}
