// A finished maze on a surface, and the marks of its ends.

import { Board } from "./board.js";
import { Surface } from "./surface.js";
import { boardOfTiles } from "./tiles.js";

const LEAST_MARK = 11; // CSS pixels: marks on smaller cells are drawn as if for cells of this size

/** @param {import("./types.js").GameData} data */
export function surfaceOf({ board, open }) {
  return new Surface(new Board("floor" in board ? boardOfTiles(board) : board), {
    cell: () => "floor",
    wall: (wall) => (open?.[wall] === 0 ? "ink" : null),
  });
}

/** @param {Surface} surface */
export const markSize = (surface) => Math.max(1, LEAST_MARK / surface.cell);

/** @param {Surface} surface @param {number} cell */
export function markStart(surface, cell) {
  surface.markDot(surface.board.centre(cell), "start", 0.33 * markSize(surface));
}

/** @param {Surface} surface @param {number} cell */
export function markGoal(surface, cell) {
  const [centre, size] = [surface.board.centre(cell), markSize(surface)];
  surface.markDot(centre, "goal", 0.34 * size);
  surface.markDot(centre, "floor", 0.22 * size);
  surface.markDot(centre, "goal", 0.11 * size);
}
