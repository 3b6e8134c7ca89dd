// What a replay on a graph is made of.

import { el } from "./dom.js";
import { FOREST_KEY, Forest } from "./forest.js";
import { say } from "./i18n.js";
import { fillsOf } from "./legend.js";
import { NetworkNarration } from "./network-narration.js";
import { NetworkView } from "./network-view.js";
import { hasForest, holdOf, Pane } from "./pane.js";
import { Timeline } from "./timeline.js";

/** @param {import("./types.js").NetworkData} data @returns {import("./replay.js").Show} */
export function networkShow(data) {
  const { nodes, width, height } = data.layout;
  const graph = { cells: nodes.length, walls: data.ends.length, ends: (/** @type {number} */ edge) => data.ends[edge] };
  const label = (/** @type {number} */ node) => nodes[node].label;
  const panes = data.runs.map((run) => {
    const timeline = new Timeline(graph, run);
    const forest = data.small && hasForest(run) ? new Forest(timeline, label, "graph.forestNote") : null;
    const narration = new NetworkNarration(data, run, timeline);
    return new Pane(new NetworkView(data, timeline), forest, narration, holdOf(run, data.runs));
  });
  const inRounds = data.runs.some((run) => run.story.pace === "rounds");
  const waiting = inRounds ? "picked" : "frontier";
  return {
    panes,
    small: data.small,
    prefix: "graph.",
    legend: {
      undecided: "undecided",
      inHand: "chosen",
      taken: "goal",
      skipped: "skipped",
      [waiting]: "frontier",
      ...fillsOf(data.runs),
      ...(panes.some((pane) => pane.forest) && FOREST_KEY),
    },
    notes: [say(el("p.same-maze"), "graph.same")],
    zooms: Math.max(width, height) > 450,
  };
}
