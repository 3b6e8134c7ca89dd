// A maze to play travels as a rule and one bit a wall. Here it gets its cells, its sides and its distances.

import { BORDER, Board } from "./board.js";
import { inRings, inRows } from "./rules.js";

/**
 * @typedef {object} Maze
 * @property {Board} board
 * @property {(wall: number) => boolean} isOpen
 * @property {Int32Array} toGoal each cell's moves to the nearest goal; -1 without a route
 */

/** @param {import("./types.js").GameData} data @returns {Maze} */
export function unpack(data) {
  const board = new Board("rule" in data.board ? laidOut(data.board) : data.board);
  const isOpen = flagsOf(data.open);
  const toGoal = new Int32Array(board.cells).fill(-1);
  const queue = [...board.data.goals];
  for (const goal of queue) toGoal[goal] = 0;
  for (const cell of queue) {
    for (const next of board.neighbours(cell, isOpen)) {
      if (toGoal[next] >= 0) continue;
      toGoal[next] = toGoal[cell] + 1;
      queue.push(next);
    }
  }
  return { board, isOpen, toGoal };
}

/** @param {string} bits base64, high bit first @returns {(index: number) => boolean} */
function flagsOf(bits) {
  const bytes = atob(bits);
  return (index) => (bytes.charCodeAt(index >> 3) & (128 >> (index & 7))) !== 0;
}

/** @param {import("./types.js").PackedBoard} packed @returns {import("./types.js").BoardData} */
function laidOut({ rule, mask, origin: [left, top], gaps, ...frame }) {
  const [count, outlineOf] = "rings" in rule ? inRings(rule.rings) : inRows(rule);
  const isKept = mask === null ? () => true : flagsOf(mask);
  /** @type {Record<string, number[]>} `kept` has the rule's number for each cell */
  const { kept, centres, sides, sideWalls, ends } = { kept: [], centres: [], sides: [], sideWalls: [], ends: [] };
  const cellOf = new Int32Array(count).map((_, place) => (isKept(place) ? kept.push(place) - 1 : BORDER));
  const [first, firstWall] = [[0], [0]];

  for (const [cell, place] of kept.entries()) {
    const { centre, corners, across, radii } = outlineOf(place);
    centres.push(centre[0] - left, centre[1] - top);
    corners.forEach((from, side) => {
      const to = corners[(side + 1) % corners.length];
      sides.push(from[0] - left, from[1] - top, to[0] - left, to[1] - top, radii?.[side] ?? 0);
    });

    // Walls are numbered by their lower cell, and then by their higher.
    const others = across.map((other) => cellOf[other] ?? BORDER);
    for (const other of others.filter((other) => other > cell).sort((a, b) => a - b)) ends.push(cell, other);
    for (const other of others) {
      let wall = other === BORDER ? BORDER : firstWall[Math.min(cell, other)];
      while (wall !== BORDER && ends[2 * wall + 1] !== Math.max(cell, other)) wall++;
      sideWalls.push(wall);
    }
    first.push(sideWalls.length);
    firstWall.push(ends.length / 2);
  }
  return { ...frame, centres, first, sides, sideWalls, ends, gaps: gaps.map(([cell, side]) => first[cell] + side) };
}
