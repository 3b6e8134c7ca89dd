import assert from "node:assert/strict";
import { test } from "node:test";
import { unpack } from "../../src/spanmaze/player/web/unpack.js";
import { Walk } from "../../src/spanmaze/player/web/walk.js";
import { threeByThree } from "./mazes.js";

const [UP, RIGHT, DOWN, LEFT] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/**
 *     0 1 2
 *     S 4 5     A tunnel runs from 3 to 5, under the corridor from 1 to 7. Every wall is open.
 *     6 7 G
 */
function weave() {
  const { data } = threeByThree().board;
  const [tunnel, unused] = [data.sideWalls[4 * 3 + 1], data.sideWalls[4 * 5 + 3]];
  data.ends[2 * tunnel + 1] = 5;
  data.sideWalls[4 * 5 + 3] = tunnel;
  data.sideWalls = data.sideWalls.map((wall, side) => (wall === unused || side === 4 * 4 + 3 ? -1 : wall));
  return new Walk(unpack({ board: { ...data, start: 3, tunnels: [[tunnel, 4]] }, open: btoa("\xff\xff") }));
}

/** Two floors of three cells in a row, with a stair between their middle cells. The goal is at the upper right. */
function tower() {
  const corners = (x) => [x, 0, x + 1, 0, 0, x + 1, 0, x + 1, 1, 0, x + 1, 1, x, 1, 0, x, 1, x, 0, 0];
  const lefts = [0, 1, 2, 5, 6, 7];
  const board = {
    centres: lefts.flatMap((x) => [x + 0.5, 0.5]),
    first: [0, 4, 8, 12, 16, 20, 24],
    sides: lefts.flatMap(corners),
    sideWalls: [0, 2].flatMap((wall) => [-1, wall, -1, -1, -1, wall + 1, -1, wall, -1, -1, -1, wall + 1]),
    ends: [0, 1, 1, 2, 3, 4, 4, 5, 1, 4],
    stairs: [[4, "A"]],
    floors: [0, 5].map((left) => [left, 0, 3, 1]),
  };
  return new Walk(unpack({ board: { ...board, start: 0, goals: [5], gaps: [] }, open: btoa("\xff") }));
}

test("a key goes through a tunnel in one move", () => {
  const walk = weave();
  for (const key of [RIGHT, DOWN]) walk.head(key, false);
  assert.deepEqual([walk.trail, walk.moves, walk.won], [[3, 5, 8], 2, true]);
  assert.deepEqual([walk.board.crossingBetween(3, 5), walk.board.crossingBetween(5, 8)], [4, undefined]);
});

test("there is no turning off a bridge", () => {
  const walk = weave();
  for (const key of [UP, RIGHT, DOWN, LEFT, RIGHT]) walk.head(key, false);
  assert.deepEqual(walk.trail, [3, 0, 1, 4]);
});

test("a pointer that crosses a bridge from a tunnel's mouth does not lead the dot round onto it", () => {
  const walk = weave();
  for (const cell of [4, 5]) walk.approach(cell, 3);
  assert.deepEqual([walk.trail, walk.moves], [[3, 5], 1]);
});

test("a run stops at a stair, which neither an arrow nor a drag takes", () => {
  const walk = tower();
  walk.head(RIGHT, true);
  walk.approach(4, 3);
  assert.deepEqual(walk.trail, [0, 1]);
  assert.deepEqual(walk.wayFrom(1), [1, 4, 5]);
  walk.climb();
  walk.head(RIGHT, false);
  assert.deepEqual([walk.trail, walk.moves, walk.won], [[0, 1, 4, 5], 3, true]);
});

test("going back down a stair shortens the trail", () => {
  const walk = tower();
  walk.head(RIGHT, false);
  walk.climb();
  walk.backTo(0);
  assert.deepEqual([walk.trail, walk.moves], [[0], 4]);
});
