import assert from "node:assert/strict";
import { test } from "node:test";
import { Kind } from "../../src/spanmaze/player/web/events.js";
import { Cell, Timeline, Wall } from "../../src/spanmaze/player/web/timeline.js";
import { atEachFrame, beatsOf, eventsOf, KINDS } from "./runs.js";

// Every run is on a triangle, and ends with walls 0 and 1 open and wall 2 kept.
const ENDS = ["01", "12", "02"].map((pair) => [...pair].map(Number));
const RUNS = {
  sets: {
    events: `LOOK 0, FIND 0 0, FIND 1 1, LINK 1 0, RANK 0 1, OPEN 0, LOOK 1, FIND 1 0, FIND 2 2, LINK 2 0, OPEN 1,
      LOOK 2, FIND 0 0, FIND 2 0, KEEP 2`,
    beats: "start look find open look find open look find keep done",
    counts: { looked: 3, sets: 1 },
  },
  frontier: {
    events: "REACH 0, FRONTIER 0, FRONTIER 2, LOOK 0, OPEN 0, REACH 1, FRONTIER 1, LOOK 1, OPEN 1, REACH 2, KEEP 2",
    beats: "start look open grow look open grow done",
    counts: { frontier: 0 },
  },
  walk: {
    events: `REACH 0, WALK 2, WALK 1, WALK 2, ERASE 1, WALK 1, LOOK 0, OPEN 0, REACH 1, LOOK 1, OPEN 1, REACH 2, KEEP 2`,
    beats: "start begin walk loop erase walk meet look open grow look open grow done",
    counts: { steps: 4, erased: 1, depth: 0 },
  },
  stack: {
    events: "REACH 0, LOOK 0, OPEN 0, REACH 1, LOOK 1, OPEN 1, REACH 2, KEEP 2, BACK 2, BACK 1, BACK 0",
    beats: "start look open grow look open grow back back back done",
    counts: { backs: 3, depth: 0 },
  },
};

function timelineOf(text, holds, pace = "decisions", ending = undefined) {
  const run = { story: { holds, pace }, events: eventsOf(text), ending };
  return new Timeline({ cells: 3, walls: 3, ends: (wall) => ENDS[wall] }, run);
}

function stateAt(timeline, frame) {
  timeline.seek(frame);
  return [...timeline.journal.values];
}

for (const [holds, { events, beats, counts }] of Object.entries(RUNS)) {
  test(`a run that holds ${holds} has the frames and the counts of its story`, () => {
    const timeline = timelineOf(events, holds);
    assert.equal(timeline.frames.map(({ beat }) => beat).join(" "), beats);
    for (const [name, count] of Object.entries({ removed: 2, kept: 1, ...counts })) {
      assert.equal(timeline.count(name), count, name);
    }
  });

  test(`a run that holds ${holds} looks the same backwards as forwards`, () => {
    const timeline = timelineOf(events, holds);
    const forwards = timeline.frames.map((frame) => stateAt(timeline, frame));
    const backwards = timeline.frames.toReversed().map((frame) => stateAt(timeline, frame));
    assert.deepEqual(backwards.toReversed(), forwards);
    assert.equal(timeline.count("removed"), 0);
  });

  test(`the events of ${holds} give the same maze under the default story`, () => {
    assert.deepEqual([...timelineOf(events, "nothing").walls], [Wall.OPEN, Wall.OPEN, Wall.KEPT]);
  });
}

test("the kinds of event are Python's", () => assert.deepEqual(Kind, KINDS));

test("the picks of a round show together, and then each merge", () => {
  const events = "ROUND 1 2, PICK 0, PICK 1, LOOK 0, LINK 1 0, OPEN 0, LOOK 1, LINK 2 0, OPEN 1, KEEP 2";
  const timeline = timelineOf(events, "sets", "rounds");
  assert.equal(beatsOf(timeline), "start pick open open sweep done");
  assert.deepEqual(
    atEachFrame(timeline, () => timeline.count("frontier")),
    [0, 2, 1, 0, 0, 0],
  );
});

test("a loop counts from the frame in which it is closed", () => {
  const events = "LOOK 0, LINK 1 0, OPEN 0, LOOK 1, LINK 2 0, OPEN 1, LOOK 2, OPEN 2, LOOP 2";
  const timeline = timelineOf(events, "sets", "removals", { kind: "flawed" });
  assert.equal(beatsOf(timeline), "start open open cycle done");
  assert.deepEqual(
    atEachFrame(timeline, () => timeline.count("loops")),
    [0, 0, 0, 1, 1],
  );
});

test("cells are cut off, and unmentioned walls stay, only in the last frame", () => {
  const timeline = timelineOf("LOOK 0, LINK 1 0, OPEN 0, CUT_OFF 2", "sets", "removals", { kind: "flawed" });
  assert.deepEqual(
    atEachFrame(timeline, () => timeline.cells[2]),
    [Cell.BARE, Cell.BARE, Cell.CUT_OFF],
  );
  assert.deepEqual(
    atEachFrame(timeline, () => timeline.walls[2]),
    [Wall.UNSEEN, Wall.UNSEEN, Wall.KEPT],
  );
});

test("a find lists the cells from its own up to the root", () => {
  const { frames } = timelineOf(RUNS.sets.events, "sets");
  assert.deepEqual(frames.find(({ beat }) => beat === "keep").step.finds, [[0], [2, 0]]);
});

test("the story, and not the events, says whether reached cells are on a stack", () => {
  const unfinished = "REACH 0, LOOK 0, OPEN 0, REACH 1";
  assert.deepEqual([...timelineOf(unfinished, "stack").cells], [Cell.ON_PATH, Cell.ON_PATH, Cell.BARE]);
  assert.deepEqual([...timelineOf(unfinished, "frontier").cells], [Cell.REACHED, Cell.REACHED, Cell.BARE]);
});
