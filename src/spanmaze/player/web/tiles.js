// A map of tiles travels as one bit a tile. Here it gets the cells and sides that every other board comes with.

import { BORDER } from "./board.js";

/** @param {import("./types.js").TilesData} map @returns {import("./types.js").BoardData} */
export function boardOfTiles({ width, height, floor, start, goals }) {
  const bytes = atob(floor);
  /** @type {number[]} each cell's tile */
  const tiles = [];
  const cellOn = new Int32Array(width * height).fill(-1);
  for (let tile = 0; tile < cellOn.length; tile++) {
    if (bytes.charCodeAt(tile >> 3) & (128 >> (tile & 7))) cellOn[tile] = tiles.push(tile) - 1;
  }

  /** @type {Record<string, number[]>} */
  const { centres, sides, ends } = { centres: [], sides: [], ends: [] };
  for (const tile of tiles) {
    const [x, y] = [tile % width, Math.floor(tile / width)];
    centres.push(x + 0.5, y + 0.5);
    sides.push(x, y, x + 1, y, 0, x + 1, y, x + 1, y + 1, 0, x + 1, y + 1, x, y + 1, 0, x, y + 1, x, y, 0);
  }

  const sideWalls = Array(4 * tiles.length).fill(BORDER);
  /** @param {number} cell @param {number} side @param {number} other the cell across it, if there is one */
  const join = (cell, side, other) => {
    if (!(other >= 0)) return;
    sideWalls[4 * cell + side] = sideWalls[4 * other + (side ^ 2)] = ends.length / 2;
    ends.push(cell, other);
  };
  for (const [cell, tile] of tiles.entries()) {
    if ((tile + 1) % width) join(cell, 1, cellOn[tile + 1]);
    join(cell, 2, cellOn[tile + width]);
  }
  const first = Array.from({ length: tiles.length + 1 }, (_, cell) => 4 * cell);
  return { width, height, centres, first, sides, sideWalls, ends, start, goals, gaps: [], solid: true };
}
