// What a replay on a board is made of.

import { Board } from "./board.js";
import { el } from "./dom.js";
import { Forest } from "./forest.js";
import { hasWords, say } from "./i18n.js";
import { MazeView } from "./maze-view.js";
import { Narration } from "./narration.js";
import { Pane } from "./pane.js";
import { Timeline } from "./timeline.js";

/** What joins the legend for each thing that an algorithm may hold. @type {Record<string, Record<string, string>>} */
const LEGENDS = {
  frontier: { frontier: "frontier" },
  walk: { walk: "walked", loop: "goal" },
  stack: { stack: "walked" },
};

/** @param {import("./types.js").ReplayData} data @returns {import("./replay.js").Show} */
export function mazeShow(data) {
  const board = new Board(data.board);
  const panes = data.runs.map((run) => {
    const timeline = new Timeline(board, run);
    const forest = data.small && run.story.holds === "sets" ? new Forest(timeline) : null;
    const weights = run.story.is_weighted ? data.weights : null;
    return new Pane(
      new MazeView(board, timeline, { numbered: Boolean(forest), weights }),
      forest,
      new Narration(timeline),
    );
  });

  const legend = { undecided: "undecided", chosen: "chosen", ink: "ink" };
  for (const held in LEGENDS)
    if (data.runs.some((run) => run.story.holds === held)) Object.assign(legend, LEGENDS[held]);
  const keys = new Set(data.runs.map((run) => `${run.algorithm}.sameMaze`).filter((key) => hasWords(key, "en")));
  const notes = [...keys].map((key) => say(el("p.same-maze"), key));
  if (data.weights) notes.push(say(el("p"), "weightsNote"));
  return { panes, small: data.small, prefix: "", legend, notes, finishes: data.finishes };
}
