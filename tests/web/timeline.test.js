import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Cell, Timeline, Wall } from "../../src/spanmaze/player/web/timeline.js";

// The numbers of the events are read from Python's source, so that the two languages cannot drift apart.
const python = readFileSync(new URL("../../src/spanmaze/graphs/trace.py", import.meta.url), "utf8");
const KINDS = Object.fromEntries([...python.matchAll(/^([A-Z]+) = (\d+)/gm)].map(([, name, kind]) => [name, kind]));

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

function timelineOf(text, holds) {
  const events = text.split(",").flatMap((event) => {
    const [kind, subject, detail = 0] = event.trim().split(" ");
    return [KINDS[kind], subject, detail].map(Number);
  });
  return new Timeline({ cells: 3, walls: 3, ends: (wall) => ENDS[wall] }, { story: { holds }, events });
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

test("a find lists the cells from its own up to the root", () => {
  const { frames } = timelineOf(RUNS.sets.events, "sets");
  assert.deepEqual(frames.find(({ beat }) => beat === "keep").step.finds, [[0], [2, 0]]);
});

test("the story, and not the events, says whether reached cells are on a stack", () => {
  const unfinished = "REACH 0, LOOK 0, OPEN 0, REACH 1";
  assert.deepEqual([...timelineOf(unfinished, "stack").cells], [Cell.ON_PATH, Cell.ON_PATH, Cell.BARE]);
  assert.deepEqual([...timelineOf(unfinished, "frontier").cells], [Cell.REACHED, Cell.REACHED, Cell.BARE]);
});
