import assert from "node:assert/strict";
import { test } from "node:test";
import { Journal } from "../../src/spanmaze/player/web/journal.js";
import { randomNumbers } from "./mazes.js";

test("any seek gives the values that a copy kept at that moment", () => {
  const [journal, random] = [new Journal(7), randomNumbers(1)];
  const parts = [journal.part(3), journal.part(4)];
  const plain = [Array(3).fill(0), Array(4).fill(0)];
  const copies = [[0, plain.flat()]];
  for (let change = 0; change < 200; change++) {
    const [part, index, value] = [random(2), random(3), random(5)];
    journal.set(parts[part], index, value);
    plain[part][index] = value;
    copies.push([journal.position, plain.flat()]);
  }
  for (let jump = 0; jump < 200; jump++) {
    const [position, values] = copies[random(copies.length)];
    journal.seek(position, () => {});
    assert.deepEqual([...parts[0], ...parts[1]], values);
  }
});

test("a seek reports the slots that changed, and a value set again is no change", () => {
  const journal = new Journal(4);
  const [first, second] = [journal.part(2), journal.part(2)];
  journal.set(first, 1, 5);
  journal.set(first, 1, 5);
  journal.set(second, 1, 6);
  const touched = [];
  journal.seek(0, (slot) => touched.push(slot));
  assert.deepEqual(touched, [3, 1]);
});
