// What a replay on a board is made of.

import { Board } from "./board.js";
import { el } from "./dom.js";
import { Forest } from "./forest.js";
import { say } from "./i18n.js";
import { MazeView } from "./maze-view.js";
import { Narration } from "./narration.js";
import { Pane } from "./pane.js";
import { Timeline } from "./timeline.js";

/** @param {import("./types.js").ReplayData} data @returns {import("./replay.js").Show} */
export function mazeShow(data) {
  const board = new Board(data.board);
  const panes = data.runs.map(({ algorithm, events }) => {
    const timeline = new Timeline(board, events);
    const forest = data.small && algorithm === "kruskal" ? new Forest(timeline) : null;
    const weights = ["kruskal", "prim-weighted"].includes(algorithm) ? data.weights : null;
    const view = new MazeView(board, timeline, { numbered: Boolean(forest), weights });
    return new Pane(view, forest, new Narration(algorithm, timeline));
  });

  const algorithms = data.runs.map((run) => run.algorithm);
  /** @type {Record<string, string>} */
  const legend = { undecided: "undecided", chosen: "chosen", ink: "ink" };
  if (algorithms.some((name) => name.startsWith("prim"))) legend.frontier = "frontier";
  if (algorithms.includes("wilson")) Object.assign(legend, { walk: "walked", loop: "goal" });
  if (algorithms.includes("backtracker")) legend.stack = "walked";
  const notes = [];
  if (algorithms.includes("prim-weighted")) notes.push(say(el("p.same-maze"), "sameMaze"));
  if (data.weights) notes.push(say(el("p"), "weightsNote"));
  return { panes, small: data.small, prefix: "", legend, notes, finishes: data.finishes };
}
