// What a replay on a board is made of.

import { Board } from "./board.js";
import { el } from "./dom.js";
import { FOREST_KEY, Forest } from "./forest.js";
import { hasWords, say } from "./i18n.js";
import { fillsOf } from "./legend.js";
import { MazeView } from "./maze-view.js";
import { Narration } from "./narration.js";
import { OwnNarration } from "./own-narration.js";
import { decides, hasForest, holdOf, Pane } from "./pane.js";
import { Timeline } from "./timeline.js";

/** More entries for the legend, by a story's `holds` or `pace`. @type {Record<string, Record<string, string>>} */
const LEGENDS = {
  frontier: { frontier: "frontier" },
  walk: { walk: "walked", loop: "goal" },
  stack: { stack: "walked" },
  rounds: { picked: "frontier" },
};

/** Whether it is a user's function, of which only the removals are known. @param {import("./types.js").RunData} run */
const isOwn = (run) => run.story.pace === "removals";

/** @param {import("./types.js").ReplayData} data @returns {import("./replay.js").Show} */
export function mazeShow(data) {
  const board = new Board(data.board);
  const panes = data.runs.map((run) => {
    const timeline = new Timeline(board, run);
    const forest = data.small && hasForest(run) ? new Forest(timeline) : null;
    const weights = run.story.is_weighted ? data.weights : null;
    return new Pane(
      new MazeView(board, timeline, { numbered: Boolean(forest), weights }),
      forest,
      isOwn(run) ? new OwnNarration(timeline, data.positions) : new Narration(timeline),
      holdOf(run, data.runs),
    );
  });

  /** @type {Record<string, string>} */
  const legend = data.runs.every(isOwn)
    ? { standing: "undecided" }
    : { undecided: "undecided", ...(data.runs.some(decides) && { chosen: "chosen" }), ink: "ink" };
  for (const { story } of data.runs) Object.assign(legend, LEGENDS[story.holds], LEGENDS[story.pace]);
  Object.assign(legend, fillsOf(data.runs), panes.some((pane) => pane.forest) && FOREST_KEY);
  if (panes.some(({ timeline }) => timeline.count("loops"))) legend.cycle = "fault";
  if (panes.some(({ timeline }) => timeline.count("lost"))) legend.lost = "lost";
  // A note that two mazes are the same is left out where it could seem to be about a user's function.
  const isClear = !data.runs.some(isOwn) || data.runs.filter((run) => run.story.is_weighted).length > 1;
  const keys = new Set(
    (isClear ? data.runs : []).map((run) => `${run.algorithm}.sameMaze`).filter((key) => hasWords(key, "en")),
  );
  const notes = [...keys].map((key) => say(el("p.same-maze"), key));
  notes.push(...board.links.kinds.map((kind) => say(el("p"), `note.${kind}`)));
  if (data.weights) notes.push(say(el("p"), "weightsNote"));
  return { panes, small: data.small, prefix: "", legend, notes, finishes: data.finishes };
}
