// What a replay on a graph is made of.

import { el } from "./dom.js";
import { Forest } from "./forest.js";
import { say } from "./i18n.js";
import { NetworkNarration } from "./network-narration.js";
import { NetworkView } from "./network-view.js";
import { Pane } from "./pane.js";
import { Timeline } from "./timeline.js";

/** @param {import("./types.js").NetworkData} data @returns {import("./replay.js").Show} */
export function networkShow(data) {
  const { nodes, width, height } = data.layout;
  const graph = { cells: nodes.length, walls: data.ends.length, ends: (/** @type {number} */ edge) => data.ends[edge] };
  // Longer names do not fit the forest's discs, and their graph needs the width.
  const hasForest = data.small && nodes.every(({ name }) => name.length <= 3);
  const label = (/** @type {number} */ node) => nodes[node].name;
  const panes = data.runs.map((run) => {
    const timeline = new Timeline(graph, run);
    const forest = hasForest && run.story.holds === "sets" ? new Forest(timeline, label, "graph.forestNote") : null;
    return new Pane(new NetworkView(data, timeline), forest, new NetworkNarration(data, run, timeline));
  });
  return {
    panes,
    small: data.small,
    prefix: "graph.",
    legend: { undecided: "undecided", inHand: "chosen", taken: "goal", skipped: "skipped", frontier: "frontier" },
    notes: [say(el("p.same-maze"), "graph.same")],
    zooms: Math.max(width, height) > 450,
  };
}
