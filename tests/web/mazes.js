// Small inputs for the tests.

import { unpack } from "../../src/spanmaze/player/web/unpack.js";

/** A maze on squares, from the pairs of cells with no wall between them. Cells count along the rows. */
export function squareMaze(columns, rows, passages, start, goals) {
  const walls = [];
  for (let cell = 0; cell < rows * columns; cell++) {
    if ((cell + 1) % columns) walls.push(`${cell}-${cell + 1}`);
    if (cell + columns < rows * columns) walls.push(`${cell}-${cell + columns}`);
  }
  const bytes = new Uint8Array(Math.ceil(walls.length / 8));
  for (const wall of passages.split(" ").map((pair) => walls.indexOf(pair))) bytes[wall >> 3] |= 128 >> (wall & 7);

  const block = [0, 1].flatMap((y) => [0, 1].map((x) => square(x, y)));
  const rule = { rows, columns, period: [2, 2], block };
  const board = { width: columns, height: rows, rule, mask: null, origin: [0, 0], start, goals, gaps: [] };
  return unpack({ board, open: btoa(String.fromCharCode(...bytes)) });
}

const pairs = (...numbers) => [0, 2, 4, 6].map((at) => numbers.slice(at, at + 2));

const square = (x, y) => ({
  centre: [x + 0.5, y + 0.5],
  corners: pairs(x, y, x + 1, y, x + 1, y + 1, x, y + 1),
  steps: pairs(-1, 0, 0, 1, 1, 0, 0, -1),
});

/**
 *     S 1 2
 *     3 4 5     The route is 0 1 4 7 8. The dead ends are 2, 3 by way of 6, and 5.
 *     6 7 G
 */
export const threeByThree = () => squareMaze(3, 3, "0-1 1-2 1-4 4-5 4-7 6-7 3-6 7-8", 0, [8]);

/** A function that gives the same whole numbers below its argument on every run. */
export function randomNumbers(seed) {
  let state = seed;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}
