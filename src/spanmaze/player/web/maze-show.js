// What a replay on a board is made of.

import { Board } from "./board.js";
import { el } from "./dom.js";
import { FOREST_KEY, Forest } from "./forest.js";
import { hasWords, say } from "./i18n.js";
import { fillsOf } from "./legend.js";
import { MazeView } from "./maze-view.js";
import { Narration } from "./narration.js";
import { OwnNarration } from "./own-narration.js";
import { holdOf, Pane } from "./pane.js";
import { Timeline } from "./timeline.js";

/** What joins the legend for each thing that an algorithm may hold, and for its pace. @type {Record<string, Record<string, string>>} */
const LEGENDS = {
  frontier: { frontier: "frontier" },
  walk: { walk: "walked", loop: "goal" },
  stack: { stack: "walked" },
  rounds: { picked: "frontier" },
};

/** @param {import("./types.js").RunData} run */
const decides = (run) => run.story.pace === "decisions";

/** @param {import("./types.js").ReplayData} data @returns {import("./replay.js").Show} */
export function mazeShow(data) {
  const board = new Board(data.board);
  const panes = data.runs.map((run) => {
    const timeline = new Timeline(board, run);
    const forest = data.small && run.story.holds === "sets" && decides(run) ? new Forest(timeline) : null;
    const weights = run.story.is_weighted ? data.weights : null;
    return new Pane(
      new MazeView(board, timeline, { numbered: Boolean(forest), weights }),
      forest,
      run.story.pace === "removals" ? new OwnNarration(timeline, data.positions) : new Narration(timeline),
      holdOf(run, data.runs),
    );
  });

  const isOwn = (/** @type {import("./types.js").RunData} */ run) => run.story.pace === "removals";
  /** @type {Record<string, string>} */
  const legend = data.runs.every(isOwn)
    ? { standing: "undecided" }
    : { undecided: "undecided", ...(data.runs.some(decides) && { chosen: "chosen" }), ink: "ink" };
  for (const { story } of data.runs) Object.assign(legend, LEGENDS[story.holds], LEGENDS[story.pace]);
  Object.assign(legend, fillsOf(data.runs), panes.some((pane) => pane.forest) && FOREST_KEY);
  if (panes.some(({ timeline }) => timeline.count("loops"))) legend.cycle = "fault";
  if (panes.some(({ timeline }) => timeline.count("lost"))) legend.lost = "lost";
  // Beside a user's function alone, a note on Kruskal's maze could be taken to be about that function.
  const isClear = !data.runs.some(isOwn) || data.runs.filter((run) => run.story.is_weighted).length > 1;
  const keys = new Set(
    (isClear ? data.runs : []).map((run) => `${run.algorithm}.sameMaze`).filter((key) => hasWords(key, "en")),
  );
  const notes = [...keys].map((key) => say(el("p.same-maze"), key));
  notes.push(...board.links.kinds.map((kind) => say(el("p"), `note.${kind}`)));
  if (data.weights) notes.push(say(el("p"), "weightsNote"));
  return { panes, small: data.small, prefix: "", legend, notes, finishes: data.finishes };
}
