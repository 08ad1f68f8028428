import { Progress } from "../terminal/progress.ts";

/** Progress through a file's fields: a bar over several, or a count of cells within a lone one. */
export class FieldProgress extends Progress {
  readonly #fields: number;
  #finished = 0;

  constructor(label: string, fields: number) {
    super(fields > 1 ? label : `${label}: cells visited`);
    this.#fields = fields;
  }

  readonly onVisits = (visits: number): void =>
    this.#fields > 1 ? this.update(this.#finished, this.#fields) : this.update(visits);

  finishField(): void {
    if (++this.#finished < this.#fields) this.update(this.#finished, this.#fields);
  }
}
