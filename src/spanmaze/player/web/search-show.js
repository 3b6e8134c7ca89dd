// What a replay of solvers is made of.

import { el } from "./dom.js";
import { say } from "./i18n.js";
import { Pane } from "./pane.js";
import { SearchNarration } from "./search-narration.js";
import { SearchTimeline } from "./search-timeline.js";
import { SearchView } from "./search-view.js";
import { unpack } from "./unpack.js";

/** @param {import("./types.js").SearchData} data @returns {import("./replay.js").Show} */
export function searchShow(data) {
  const maze = unpack(data);
  const panes = data.runs.map((run) => {
    const timeline = new SearchTimeline(maze.board, run, maze.board.data.start);
    const estimates = data.small && run.story.estimates ? data.estimates : undefined;
    return new Pane(new SearchView(maze, timeline, estimates), null, new SearchNarration(data, timeline));
  });

  const has = (/** @type {string} */ beat) => panes.some((pane) => pane.frames.some((frame) => frame.beat === beat));
  const legend = {
    start: "start",
    goal: "goal",
    here: "chosen",
    ...(data.runs.some((run) => run.story.holds === "frontier") && { waiting: "waiting" }),
    visited: "reached",
    ...(has("revisit") && { again: "again" }),
    route: "route",
    ...(data.runs.some((run) => run.ending?.cells.length) && { fault: "fault" }),
  };
  const keys = [
    ...(panes.length > 1 ? ["solve.inStep"] : []),
    ...maze.board.links.kinds.map((kind) => `solve.note.${kind}`),
    ...(data.small && data.estimates ? ["solve.sumsNote"] : []),
  ];
  return { panes, small: data.small, prefix: "solve.", legend, notes: keys.map((key) => say(el("p"), key)) };
}
