// A finished maze on a surface, and the marks of its ends.

import { Surface } from "./surface.js";

const LEAST_MARK = 11; // CSS pixels: marks on smaller cells are drawn as if for cells of this size

/** @param {import("./unpack.js").Maze} maze */
export function surfaceOf({ board, isOpen }) {
  return new Surface(board, { cell: () => "floor", wall: (wall) => (isOpen(wall) ? null : "ink") });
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
