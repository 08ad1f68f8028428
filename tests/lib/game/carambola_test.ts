import assert from "node:assert/strict";
import { cornersOf } from "../../../formats/carambola/board.ts";
import { shoot } from "../../../lib/carambola/shot.ts";
import { scoringTable } from "../../../lib/game/carambola.ts";

Deno.test("every table that the menu deals can be scored from some corner", () => {
  for (let index = 1; index <= 500; index++) {
    const table = scoringTable("tables", index);
    assert.ok(cornersOf(table).some((white) => shoot({ ...table, white }).carambola), `${index}`);
  }
});
