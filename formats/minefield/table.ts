import { utf8 } from "../bytes.ts";
import { PICTURE_FORMATS } from "../drawing/table.ts";
import type { FileContent, FileFormat, FormatChoice } from "../file_format.ts";
import { jsonLine } from "../json_values.ts";
import { minefieldDrawing } from "./drawing.ts";
import { minefieldToJson } from "./json.ts";
import type { Minefield } from "./minefield.ts";
import { writeMinefield } from "./write.ts";

interface FieldContext {
  /** How the field was generated. */
  readonly details: object;
  /** The mines around each cell. */
  counts(): ArrayLike<number>;
}

interface FieldFormat extends FileFormat {
  write(field: Minefield, context: FieldContext): FileContent | Promise<FileContent>;
}

export const FIELD_OUTPUT: FormatChoice<FieldFormat> = {
  noun: "minefield",
  usual: "field",
  formats: [
    { name: "field", extensions: [], traits: ["many"], write: (field) => [writeMinefield(field)] },
    {
      name: "json",
      extensions: [".json", ".jsonl"],
      traits: ["many"],
      write: (field, { details }) => [utf8(jsonLine({ ...minefieldToJson(field), ...details }))],
    },
    ...PICTURE_FORMATS.map((picture): FieldFormat => ({
      ...picture,
      write: async (field, { counts }) =>
        (await picture.load()).render(minefieldDrawing(field, { counts: counts() })),
    })),
  ],
};
