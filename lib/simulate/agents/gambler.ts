import { indexAt } from "../../../formats/geometry.ts";
import { countMines } from "../../../formats/minefield/minefield.ts";
import { mineRisks } from "../../minefield/deduce/risk.ts";
import type { MineWalk } from "../../minefield/rules.ts";
import { reasoningWalk } from "./deducer.ts";
import type { Strategy } from "./strategy.ts";

/** Chances closer than this are equal, so that rounding never decides a step. */
const TOLERANCE = 1e-9;

/**
 * Deduces while it can, then takes the least risky step. It knows how many mines there are in all, as
 * a player does, and gives up only when every step is a certain mine.
 */
export const gambler: Strategy<MineWalk> = ({ walk }) =>
  reasoningWalk(walk, () => {
    const { seen } = walk;
    const risks = mineRisks(seen, countMines(walk.field))
      .filter(({ chance }) => chance < 1 - TOLERANCE);
    const least = risks.reduce((lowest, { chance }) => Math.min(lowest, chance), 1);
    const safest = risks.filter(({ chance }) => chance < least + TOLERANCE);
    const cells = new Set(safest.map(({ cell }) => indexAt(seen, cell)));
    return (x, y) => cells.has(indexAt(seen, [x, y]));
  });
