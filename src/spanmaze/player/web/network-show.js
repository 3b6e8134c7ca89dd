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
  const namesFit = nodes.every(({ name }) => name.length <= 3); // in the forest's discs, which otherwise hold numbers
  const label = (/** @type {number} */ node) => (namesFit ? nodes[node].name : String(node));
  const panes = data.runs.map((run) => {
    const timeline = new Timeline(graph, run.events);
    const forest = data.small && run.algorithm === "kruskal" ? new Forest(timeline, label, "graph.forestNote") : null;
    const view = new NetworkView(data, timeline, Boolean(forest) && !namesFit);
    return new Pane(view, forest, new NetworkNarration(data, run, timeline));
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
