import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf } from "../../src/spanmaze/player/web/recording.js";
import { SearchTimeline, Seen } from "../../src/spanmaze/player/web/search-timeline.js";
import { atEachFrame, beatsOf, eventsOf } from "./runs.js";

const search = (text, holds, lines = { found: 3 }) =>
  new SearchTimeline({ cells: 4, walls: 0 }, { story: { holds, lines }, events: eventsOf(text) }, 0);

test("a search has one frame for each visit, and counts its frontier", () => {
  const timeline = search(
    "VISIT 0, SEE 1 0, SEE 2 0, VISIT 1, VISIT 2, SEE 3 2, VISIT 3, ROUTE 0, ROUTE 2, ROUTE 3",
    "frontier",
  );
  assert.equal(beatsOf(timeline), "start see visit see found done");
  assert.deepEqual(
    atEachFrame(timeline, () => timeline.count("frontier")),
    [1, 2, 1, 1, 0, 0],
  );
  assert.deepEqual(
    atEachFrame(timeline, () => timeline.count("seen")),
    [0, 2, 0, 1, 0, 0],
  );
  assert.deepEqual(timeline.route, [0, 2, 3]);
});

test("a cell that is seen twice waits once, and takes the later way", () => {
  const timeline = search("VISIT 0, SEE 1 0, SEE 2 0, VISIT 2, SEE 1 2, VISIT 1", "frontier");
  assert.deepEqual(
    atEachFrame(timeline, () => timeline.count("frontier")),
    [1, 2, 1, 0, 0],
  );
  assert.deepEqual(cellsOf(timeline.frames.at(-1).path), [1, 2, 0]);
  assert.equal(timeline.moves[1], 2);
});

test("a walk round an island finds nothing", () => {
  const timeline = search("VISIT 0, VISIT 1, VISIT 2, VISIT 0, ISLAND 0", "walk");
  assert.equal(beatsOf(timeline), "start begin visit visit revisit island done");
  assert.deepEqual([timeline.count("steps"), timeline.count("visited")], [3, 3]);
  assert.deepEqual([...timeline.cells], [Seen.AGAIN, Seen.VISITED, Seen.VISITED, Seen.NOT]);
});

test("a user's solver is given no frontier, no path and no moment of finding", () => {
  const timeline = search("VISIT 3, VISIT 1, ROUTE 0, ROUTE 1", "nothing", {});
  assert.equal(beatsOf(timeline), "start visit visit done");
  assert.ok(timeline.frames.every(({ path }) => path === null));
  assert.equal(beatsOf(search("", "nothing", {})), "start done");
});
