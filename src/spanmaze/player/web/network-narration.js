// What a frame means on a graph of the reader's own: its nodes and edges by name, and the weight so far.

import { addWords, isolated, leftToRight, t } from "./i18n.js";
import { Narration } from "./narration.js";
import { networkWords } from "./network-words.js";
import { Wall } from "./timeline.js";

addWords(networkWords);

export class NetworkNarration extends Narration {
  /**
   * @param {import("./types.js").NetworkData} data @param {import("./types.js").NetworkRun} run
   * @param {import("./timeline.js").Timeline} timeline
   */
  constructor(data, run, timeline) {
    super(timeline, data.maximum ? "max." : "min.");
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
      round: this.timeline.count("round"),
      picks: this.timeline.count("frontier"),
      nodes: layout.nodes.length,
      components: layout.nodes.length - taken,
    };
    if (moment === "done") {
      return t(this.prefix + (ends.length ? (values.components > 1 ? "forest" : "tree") : "noEdges"), values);
    }
    const isLoop = a === b && (moment === "together" || moment === "keep");
    const sentence = t(`${this.prefix}${this.timeline.algorithm}.${moment}${isLoop ? "Loop" : ""}`, values);
    return step && moment === "look" && this.#isTied(step.wall) ? `${sentence} ${t("graph.tie")}` : sentence;
  }

  /** Whether another edge that could be next weighs the same. @param {number} edge */
  #isTied(edge) {
    const { ranks } = this.data;
    const waiting = this.timeline.story.holds === "frontier" ? Wall.FRONTIER : Wall.UNSEEN;
    return ranks.some(
      (rank, other) => other !== edge && rank === ranks[edge] && this.timeline.walls[other] === waiting,
    );
  }
}
