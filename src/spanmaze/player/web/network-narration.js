// What a frame means on a graph of the reader's own: its nodes and edges by name, and the weight so far.

import { addWords, t } from "./i18n.js";
import { Narration, SCRIPTS } from "./narration.js";
import { networkWords } from "./network-words.js";
import { Wall } from "./timeline.js";

addWords(networkWords);

/** @type {Record<string, import("./narration.js").Script>} */
const ON_GRAPHS = {
  kruskal: { ...SCRIPTS.kruskal, counters: ["removed", "kept", "sets", "weight"] },
  "prim-weighted": {
    indents: [0, 1, 1, 2, 2],
    lines: { start: 1, again: 1, look: 3, open: 3, grow: 4 },
    counters: ["removed", "kept", "frontier", "weight"],
  },
};

// So that a name or a minus sign cannot disturb a sentence that runs the other way.
const isolated = (/** @type {string} */ name) => `\u2068${name}\u2069`;
const leftToRight = (/** @type {string} */ number) => `\u2066${number}\u2069`;

export class NetworkNarration extends Narration {
  /**
   * @param {import("./types.js").NetworkData} data @param {import("./types.js").NetworkRun} run
   * @param {import("./timeline.js").Timeline} timeline
   */
  constructor(data, run, timeline) {
    super(run.algorithm, timeline, ON_GRAPHS[run.algorithm], data.maximum ? "max." : "min.");
    this.data = data;
    this.totals = run.totals;
  }

  /** @param {string} name */
  counter(name) {
    return name === "weight" ? this.totals[this.timeline.count("removed")] : super.counter(name);
  }

  /** @param {string} moment @param {import("./timeline.js").Frame} frame */
  tell(moment, { step, reached }) {
    const { layout, ends } = this.data;
    const name = (/** @type {number} */ node) => isolated(layout.nodes[node]?.label ?? "");
    const taken = this.timeline.count("removed");
    const [a, b] = step ? ends[step.wall] : [-1, -1];
    const values = {
      a: name(a),
      b: name(b),
      node: name(reached),
      weight: leftToRight(step ? layout.edges[step.wall].weight : ""),
      total: leftToRight(this.totals[taken]),
      taken,
      nodes: layout.nodes.length,
      components: layout.nodes.length - taken,
    };
    if (moment === "done") {
      return t(this.prefix + (ends.length ? (values.components > 1 ? "forest" : "tree") : "noEdges"), values);
    }
    const isLoop = a === b && (moment === "together" || moment === "keep");
    const sentence = t(`${this.prefix}${this.algorithm}.${moment}${isLoop ? "Loop" : ""}`, values);
    return step && moment === "look" && this.#isTied(step.wall) ? `${sentence} ${t("graph.tie")}` : sentence;
  }

  /** Whether another edge that could be next weighs the same. @param {number} edge */
  #isTied(edge) {
    const { ranks } = this.data;
    const waiting = this.timeline.grows ? Wall.FRONTIER : Wall.UNSEEN;
    return ranks.some(
      (rank, other) => other !== edge && rank === ranks[edge] && this.timeline.walls[other] === waiting,
    );
  }
}
