// Reads tiles that are sprites or textures by their looks.
import { type Canvas, canvasWith } from "../canvas.ts";
import { distance, isBlend, isVivid, type Rgb } from "../colours.ts";
import { bandsOf, type Tiling } from "../tiling.ts";
import { binFor, middleOf, twoLooks } from "./looks.ts";
import { type Means, meansOf, spriteGrids } from "./sprite_grids.ts";
import type { View } from "./view.ts";

/** A tile has a look if it lies within this share of the way to the other, or is just like it. */
const [NEAR, ALIKE] = [0.4, 0.1];
/** The middle of a tile with an icon is this far from that of either look, at least. */
const LEAST_ICON = 90;
/** The share of tiles that may have an icon, and that may lie between the looks. */
const [MOST_ICONS, MOST_BETWEEN] = [0.04, 0.02];
/** Walls or floor have many colours if so many tiles have neither look, and so many are just alike. */
const [LEAST_MOTLEY, LEAST_PLAIN] = [0.15, 0.3];
/** A row in which so many tiles have neither look is a title bar or a side panel. */
const FOREIGN = 0.3;
const [LEAST_APART, LEAST_TILES] = [16, 7];
const MAGENTA = binFor([255, 0, 255]);

const shareOf = <T>(all: readonly T[], test: (item: T) => boolean): number =>
  all.filter(test).length / all.length;

/** Parts of a tile, as the shares of its side that are left off at the left, top, right and bottom. */
const [WHOLE, HEART] = [[0, 0, 0, 0], [0.3, 0.3, 0.3, 0.3]];
const HALVES = [[0.5, 0, 0, 0], [0, 0.5, 0, 0], [0, 0, 0.5, 0], [0, 0, 0, 0.5]];
/** The share of tiles that may have a half unlike that of the others with their look. */
const [MOST_UNEVEN, UNLIKE] = [0.05, 0.3];

/** The mean colour of a part of each tile, row by row. */
function coloursOf(means: Means, { xs, ys }: Tiling, part: readonly number[]): Rgb[][] {
  const spans = (edges: readonly number[], before: number, after: number): number[][] =>
    bandsOf(edges).map((
      band,
      at,
    ) => [edges[at] + Math.floor(before * band), edges[at + 1] - Math.floor(after * band)]);
  const columns = spans(xs, part[0], part[2]);
  return spans(ys, part[1], part[3]).map(([top, bottom]) =>
    columns.map(([left, right]) => means(left, top, right, bottom))
  );
}

/** Which of two looks a colour has, or -1. */
function lookOf(colour: Rgb, looks: readonly Rgb[], reach: number = NEAR): number {
  return looks.findIndex((look) => distance(colour, look) < reach * distance(looks[0], looks[1]));
}

function withoutBars(rows: readonly Rgb[][], looks: readonly Rgb[], { xs, ys }: Tiling): Tiling {
  const ownOf = (lines: readonly Rgb[][]): number[] => {
    const isOwn = lines.map((line) =>
      shareOf(line, (colour) => lookOf(colour, looks) < 0) < FOREIGN
    );
    return [isOwn.indexOf(true), isOwn.lastIndexOf(true) + 1];
  };
  const [left, right] = ownOf(rows[0].map((_, x) => rows.map((row) => row[x])));
  const [top, bottom] = ownOf(rows.map((row) => row.slice(left, right)));
  return { xs: xs.slice(left, right + 1), ys: ys.slice(top, bottom + 1) };
}

/** The bin of each tile's look or icon, if nearly every tile has one of the looks. */
function asTwoLooks(means: Means, looks: readonly Rgb[], tiling: Tiling): number[] | null {
  if (Math.min(tiling.xs.length, tiling.ys.length) <= LEAST_TILES) return null;
  const [tiles, hearts] = [WHOLE, HEART].map((part) => coloursOf(means, tiling, part).flat());
  const nearest = tiles.map((colour) => +(distance(colour, looks[1]) < distance(colour, looks[0])));
  const usualOf = (parts: readonly Rgb[]): Rgb[] =>
    [0, 1].map((look) => middleOf(parts.filter((_, at) => nearest[at] === look)));
  const usual = usualOf(hearts);
  const least = Math.max(LEAST_ICON, NEAR * distance(usual[0], usual[1]));
  const hasIcon = hearts.map((heart) =>
    usual.every((other) => distance(heart, other) > least) &&
    !isBlend(binFor(heart), binFor(usual[0]), binFor(usual[1]))
  );
  // What lies between the two looks is a tile that the grid has cut through.
  const between = tiles.filter((colour, at) => !hasIcon[at] && lookOf(colour, looks) < 0);
  if (between.length > MOST_BETWEEN * tiles.length || shareOf(hasIcon, Boolean) > MOST_ICONS) {
    return null;
  }
  // On a grid that only nearly fits, a neighbour reaches into one side of many tiles.
  const isUneven = HALVES.some((part) => {
    const halves = coloursOf(means, tiling, part).flat();
    const expected = usualOf(halves);
    const unlike = halves.filter((half, at) =>
      !hasIcon[at] && distance(half, expected[nearest[at]]) > UNLIKE * distance(looks[0], looks[1])
    );
    return unlike.length > MOST_UNEVEN * tiles.length;
  });
  if (isUneven) return null;
  return nearest.map((look, at) => {
    // An icon is to count as a spot, whatever its colour.
    if (hasIcon[at]) return isVivid(binFor(hearts[at])) ? binFor(hearts[at]) : MAGENTA;
    return binFor(looks[look]);
  });
}

/** One bin for the tiles of a plain look and another for the rest, if the rest have many colours. */
function asPlainAndMotley(tiles: readonly Rgb[], looks: readonly Rgb[]): number[] | null {
  const [first, second] = looks.map(binFor);
  const isMotley = (colour: Rgb): boolean =>
    lookOf(colour, looks) < 0 && !isBlend(binFor(colour), first, second);
  const plain = [0, 1].find((look) => {
    const alike = shareOf(tiles, (colour) => lookOf(colour, looks, ALIKE) === look);
    return alike >= LEAST_PLAIN &&
      shareOf(tiles, (colour) => lookOf(colour, looks) === look) <= alike + MOST_ICONS;
  });
  if (plain === undefined || shareOf(tiles, isMotley) < LEAST_MOTLEY) return null;
  return tiles.map((colour) => binFor(looks[lookOf(colour, looks) === plain ? plain : 1 - plain]));
}

function viewOn(canvas: Canvas, means: Means, tiling: Tiling): View | undefined {
  const rows = coloursOf(means, tiling, WHOLE);
  const looks = twoLooks(rows.flat());
  if (!(distance(looks[0], looks[1]) >= LEAST_APART)) return undefined;
  const viewOf = (bins: number[] | null, on: Tiling): View | undefined =>
    bins
      ? { ...on, canvas: canvasWith(canvas, on.xs.length - 1, Uint16Array.from(bins)) }
      : undefined;
  const own = withoutBars(rows, looks, tiling);
  return viewOf(asTwoLooks(means, looks, own), own) ??
    viewOf(asPlainAndMotley(rows.flat(), looks), tiling);
}

/** The picture at a pixel a tile, for each grid on which its tiles have two looks. */
export function spriteViews(canvas: Canvas): View[] {
  const means = meansOf(canvas);
  return spriteGrids(means, canvas).flatMap((tiling) => viewOn(canvas, means, tiling) ?? []);
}
