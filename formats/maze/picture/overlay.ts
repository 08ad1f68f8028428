// Draws a route over the picture that its maze was read from, so that a misreading shows.
import { encode } from "npm:fast-png@8.0.0";
import { INK, type Point } from "../../drawing/drawing.ts";
import type { Position } from "../../geometry.ts";
import { flattened, type Picture } from "../../picture/picture.ts";
import type { Maze } from "../maze.ts";
import { corridorOf, type Tiling } from "./tiling.ts";

/** A small picture is enlarged until a corridor is this wide, or the picture this large. */
const [USUAL_CORRIDOR, USUAL_SIDE] = [12, 2048];
/** Half the width of the route and of an end, in corridors. */
const [ROUTE, END] = [0.16, 0.36];

/** Red, green and blue for each pixel, row by row. */
class Sheet {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;

  constructor(picture: Picture, zoom: number, ground: number) {
    [this.width, this.height] = [picture.width * zoom, picture.height * zoom];
    const data = this.data = new Uint8Array(3 * this.width * this.height);
    for (let y = 0, at = 0; y < this.height; y++) {
      const row = picture.row(Math.floor(y / zoom));
      for (let x = 0; x < this.width; x++) {
        const pixel = flattened(row[x / zoom | 0], ground);
        data[at++] = pixel;
        data[at++] = pixel >> 8;
        data[at++] = pixel >> 16;
      }
    }
  }

  /** Paints what lies within `reach` of the rectangle between two points. */
  paint([a, b]: readonly [Point, Point], reach: number, colour: string): void {
    const rgb = parseInt(colour.slice(1), 16);
    const [left, right] = [Math.min(a[0], b[0]), Math.max(a[0], b[0])];
    const [top, bottom] = [Math.min(a[1], b[1]), Math.max(a[1], b[1])];
    const from = (edge: number): number => Math.max(0, Math.floor(edge - reach));
    for (let y = from(top); y < Math.min(this.height, bottom + reach); y++) {
      for (let x = from(left); x < Math.min(this.width, right + reach); x++) {
        const across = Math.max(0, left - x - 0.5, x + 0.5 - right);
        const down = Math.max(0, top - y - 0.5, y + 0.5 - bottom);
        const cover = Math.min(1, reach + 0.5 - Math.sqrt(across * across + down * down));
        for (let part = 0, at = 3 * (y * this.width + x); cover > 0 && part < 3; part++, at++) {
          this.data[at] += Math.round(cover * ((rgb >> 16 - 8 * part & 255) - this.data[at]));
        }
      }
    }
  }
}

/** Where a maze lies in a picture. */
export interface Placed {
  readonly maze: Maze;
  readonly tiling: Tiling;
  /** The width of the picture in the units of the tiling, if those are not pixels. */
  readonly paperWidth?: number;
  /** The grey that shows through what is transparent. */
  readonly ground?: number;
}

/** A PNG of the picture with the route and the ends, each edged in white to show on any colour. */
export function withRouteDrawn(
  picture: Picture,
  placed: Placed,
  route: readonly Position[],
): Uint8Array {
  const { tiling, maze: { start, goals }, ground = 255, paperWidth } = placed;
  const unit = picture.width / (paperWidth ?? picture.width);
  const [xs, ys] = [tiling.xs, tiling.ys].map((edges) => edges.map((edge) => edge * unit));
  const corridor = corridorOf({ xs, ys });
  const room = Math.floor(USUAL_SIDE / Math.max(picture.width, picture.height));
  const zoom = Math.max(1, Math.min(room, Math.ceil(USUAL_CORRIDOR / corridor)));
  const sheet = new Sheet(picture, zoom, ground);
  const middle = ([x, y]: Position, shift: number = 0): Point => [
    zoom * (xs[x] + xs[x + 1]) / 2 + shift,
    zoom * (ys[y] + ys[y + 1]) / 2 + shift,
  ];
  const line = Math.max(Math.min(1.5, zoom * corridor / 2), ROUTE * zoom * corridor);
  const end = Math.max(2, END * zoom * corridor);
  const drawRoute = (reach: number, colour: string): void =>
    route.slice(1).forEach((to, at) => sheet.paint([middle(route[at]), middle(to)], reach, colour));
  const edging = zoom * corridor < 8 ? 0 : Math.max(1, line / 3);
  if (edging) drawRoute(line + edging, INK.paper);
  drawRoute(line, INK.route);
  for (const goal of goals) {
    const square = [middle(goal, -0.8 * end), middle(goal, 0.8 * end)] as const;
    sheet.paint(square, edging, INK.paper);
    sheet.paint(square, 0, INK.goal);
  }
  if (start) {
    sheet.paint([middle(start), middle(start)], end + edging, INK.paper);
    sheet.paint([middle(start), middle(start)], end, INK.start);
  }
  return encode({ ...sheet, depth: 8, channels: 3 });
}
