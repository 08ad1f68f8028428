import { usageError } from "../../formats/error.ts";

/** What the fields of a pattern stand for in one file's path. */
export interface PatternValues {
  readonly n: number;
  readonly name?: string;
}

const BRACES = /\{\{|\}\}|\{([^{}]*)\}/g;
const FIELD = /^(?:name|n(?::(\d{1,2}))?)$/;

/** The fields in braces of the path after `-o`. Throws if one is unknown. */
export function requirePattern(text: string = ""): string[] {
  const fields = [...text.matchAll(BRACES)].flatMap(([, field]) => field ?? []);
  const unknown = fields.find((field) => !FIELD.test(field));
  if (unknown !== undefined) {
    throw usageError(
      `{${unknown}} means nothing in the name after -o`,
      "use {n} for a number, {n:03} to pad it, {name} for the input's name, or {{ and }} for braces",
    );
  }
  return fields;
}

/** The path after `-o`, in which `{n}`, `{n:03}` and `{name}` give each item a file. */
export class OutputPattern {
  readonly hasNumber: boolean;
  readonly hasName: boolean;

  constructor(readonly text: string = "-") {
    const fields = requirePattern(text);
    this.hasName = fields.includes("name");
    this.hasNumber = fields.some((field) => field !== "name");
  }

  get hasFields(): boolean {
    return this.hasName || this.hasNumber;
  }

  pathFor({ n, name = "" }: PatternValues): string {
    return this.text.replace(BRACES, (braces, field?: string) => {
      if (field === undefined) return braces[0];
      return field === "name" ? name : String(n).padStart(Number(FIELD.exec(field)![1] ?? 0), "0");
    });
  }
}
