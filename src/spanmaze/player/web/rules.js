// The rules that lay out cells. Each gives the number of cells, and a function from a cell to its outline.

import { BORDER } from "./board.js";

/**
 * @typedef {object} Outline
 * @property {number[]} centre
 * @property {number[][]} corners clockwise; side k runs from corner k to the next
 * @property {number[]} across the cell across each side, or BORDER
 * @property {number[]} [radii] of each side, if any is bent
 */

/** Equal rows, in which a block of 2x2 cells repeats.
 * @param {import("./types.js").RowsRule} rule @returns {[number, (cell: number) => Outline]} */
export function inRows({ rows, columns, period, block }) {
  const cellAt = (/** @type {number} */ row, /** @type {number} */ column) =>
    row >= 0 && row < rows && column >= 0 && column < columns ? row * columns + column : BORDER;
  const outline = (/** @type {number} */ cell) => {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    const { centre, corners, steps } = block[2 * (row % 2) + (column % 2)];
    const moved = (/** @type {number[]} */ [x, y]) => [x + period[0] * (column >> 1), y + period[1] * (row >> 1)];
    const across = steps.map(([down, right]) => cellAt(row + down, column + right));
    return { centre: moved(centre), corners: corners.map(moved), across };
  };
  return [rows * columns, outline];
}

/** Rings round a centre cell, as in `boards/circle.py`.
 * @param {number[]} counts the cells in each ring @returns {[number, (cell: number) => Outline]} */
export function inRings(counts) {
  const firsts = [0];
  for (const [ring, count] of counts.entries()) firsts.push(firsts[ring] + count);
  const point = (/** @type {number} */ radius, /** @type {number} */ turn) => [
    counts.length + radius * Math.sin(2 * Math.PI * turn),
    counts.length - radius * Math.cos(2 * Math.PI * turn),
  ];
  const outline = (/** @type {number} */ cell) => {
    const ring = firsts.findLastIndex((first) => first <= cell);
    const [count, place] = [counts[ring], cell - firsts[ring]];
    const outside = counts[ring + 1] ?? count;
    const doors = Array.from({ length: outside / count }, (_, door) => (place * outside) / count + door);
    const corners = doors.map((door) => point(ring + 1, door / outside));
    const across = doors.map((door) => (ring + 1 < counts.length ? firsts[ring + 1] + door : BORDER));
    const radii = doors.map(() => ring + 1);
    if (!ring) return { centre: point(0, 0), corners, across, radii };

    // After the outer sides come the clockwise one, the inner one and the anticlockwise one.
    const beside = (/** @type {number} */ step) => firsts[ring] + ((place + step + count) % count);
    corners.push(point(ring + 1, (place + 1) / count), point(ring, (place + 1) / count), point(ring, place / count));
    across.push(beside(1), firsts[ring - 1] + Math.floor((place * counts[ring - 1]) / count), beside(-1));
    radii.push(0, -ring, 0);
    return { centre: point(ring + 0.5, (place + 0.5) / count), corners, across, radii };
  };
  return [firsts[counts.length], outline];
}
