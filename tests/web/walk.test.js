import assert from "node:assert/strict";
import { test } from "node:test";
import { Walk } from "../../src/spanmaze/player/web/walk.js";
import { randomNumbers, squareMaze, threeByThree } from "./mazes.js";

const [UP, RIGHT, DOWN, LEFT] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

test("the distances and the way on are those of the drawing", () => {
  const walk = new Walk(threeByThree());
  assert.deepEqual([...walk.toGoal], [4, 3, 4, 3, 2, 3, 2, 1, 0]);
  assert.deepEqual(walk.wayFrom(0), [0, 1, 4, 7, 8]);
  assert.deepEqual(walk.wayFrom(3, 2), [3, 6, 7]);
});

test("random keys move as on squared paper, never through a wall and never after the goal", () => {
  const open = new Set(["0-1", "1-2", "1-4", "4-5", "4-7", "6-7", "3-6", "7-8"]);
  const [walk, random] = [new Walk(threeByThree()), randomNumbers(7)];
  let [cell, moves] = [0, 0];
  for (let press = 0; press < 500; press++) {
    const [dx, dy] = [UP, RIGHT, DOWN, LEFT][random(4)];
    const next = cell + dx + 3 * dy;
    if (cell !== 8 && open.has(`${Math.min(cell, next)}-${Math.max(cell, next)}`)) [cell, moves] = [next, moves + 1];
    walk.head([dx, dy], false);
    assert.deepEqual([walk.cell, walk.moves], [cell, moves]);
  }
  assert.deepEqual([walk.won, walk.trail], [true, [0, 1, 4, 7, 8]]);
});

test("a run goes round corners and stops at a junction", () => {
  const walk = new Walk(squareMaze(3, 2, "0-3 3-4 1-4 4-5 2-5", 0, [2]));
  walk.head(DOWN, true);
  assert.deepEqual(walk.trail, [0, 3, 4]);
});

test("a run round a loop stops where it began", () => {
  const walk = new Walk(squareMaze(3, 2, "0-1 1-4 3-4 0-3", 0, [5]));
  walk.head(RIGHT, true);
  assert.deepEqual([walk.trail, walk.moves], [[0], 4]);
});

test("backing up costs a move for each cell, and only works along the trail", () => {
  const walk = new Walk(threeByThree());
  walk.approach(5, 3);
  walk.backTo(2);
  assert.equal(walk.cell, 5);
  walk.backTo(1);
  assert.deepEqual([walk.trail, walk.moves], [[0, 1], 5]);
});
