import { blockOf } from "../game/overview.ts";
import type { Scene } from "../game/scene.ts";
import { shrunkSize } from "../game/tile_set.ts";
import type { Area } from "../terminal/display.ts";
import { type Pixel, type PixelGrid, pixelLines, showsPixels } from "../terminal/pixels.ts";
import type { Look } from "../terminal/style.ts";
import { follow, gridLines } from "../terminal/viewport.ts";
import { mapPixelOf } from "./map_theme.ts";
import { themed } from "./theme.ts";

/** The side of the close-up in tiles, and the columns that it takes with the gap before it. */
const CLOSE_UP = 9;
const GAP = "  ";
const CLOSE_UP_COLUMNS = 2 * CLOSE_UP + GAP.length;
/** How many tiles each way stand for a block of a scene that cannot shrink itself. */
const SAMPLES = 3;

function scaleFor({ width, height }: Scene, { columns, rows }: Area): number {
  return Math.ceil(Math.max(width / Math.max(1, columns), height / Math.max(1, 2 * rows)));
}

/** Each block shows the most notable of a few of its tiles. */
function sampled(scene: Scene, scale: number): PixelGrid {
  const size = shrunkSize(scene, scale);
  const landmarks = new Map([...scene.targets ?? [], scene.focus].map((position) => {
    const [x, y] = blockOf(position, scale);
    return [y * size.width + x, mapPixelOf(scene.tileAt(...position))];
  }));
  // An odd stride meets both the walls and the cells of a lattice.
  const stride = Math.floor(scale / SAMPLES) | 1;
  function pixelAt(blockX: number, blockY: number): Pixel {
    let best = landmarks.get(blockY * size.width + blockX) ?? mapPixelOf("floor");
    const right = Math.min((blockX + 1) * scale, scene.width);
    const bottom = Math.min((blockY + 1) * scale, scene.height);
    for (let y = blockY * scale; y < bottom; y += stride) {
      for (let x = blockX * scale; x < right; x += stride) {
        const tile = scene.tileAt(x, y);
        const pixel = mapPixelOf(tile === "wall" ? "some-walls" : tile);
        if (pixel.rank > best.rank || best.colour === null) best = pixel;
      }
    }
    return best;
  }
  return { ...size, pixelAt };
}

function pixelsOf(scene: Scene, scale: number): PixelGrid {
  const shown = scale === 1 ? scene : scene.shrunk?.(scale);
  if (!shown) return sampled(scene, scale);
  return { ...shown, pixelAt: (x, y) => mapPixelOf(shown.tileAt(x, y)) };
}

/**
 * The whole board, with two tiles to a character. Where that hides what a player needs for the next
 * step, the tiles around them are shown beside it.
 */
export function mapLines(scene: Scene, area: Area, look: Look): string[] {
  const scale = scaleFor(scene, area);
  const beside = { ...area, columns: area.columns - CLOSE_UP_COLUMNS };
  const tellsAll = scale === 1 && scene.canNarrow && showsPixels(look);
  const hasRoom = scale === 1 ? scene.width <= beside.columns : beside.columns >= CLOSE_UP_COLUMNS;
  if (tellsAll || !hasRoom) return pixelLines(pixelsOf(scene, scale), look);

  const pixels = pixelsOf(scene, scaleFor(scene, beside));
  const map = pixelLines(pixels, look);
  const grid = { ...themed(scene), canNarrow: false };
  const view = follow(grid, { columns: 2 * CLOSE_UP, rows: Math.min(CLOSE_UP, area.rows) });
  const closeUp = [...gridLines(grid, view, look)];
  const rows = Math.max(map.length, closeUp.length);
  const centred = (lines: string[], row: number): string | undefined =>
    lines[row - (rows - lines.length >> 1)];
  return Array.from(
    { length: rows },
    (_, row) =>
      (centred(map, row) ?? " ".repeat(pixels.width)) + GAP + (centred(closeUp, row) ?? ""),
  );
}
