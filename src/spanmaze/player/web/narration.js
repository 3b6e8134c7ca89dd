// What a frame means: counters, a plain sentence, and the line of pseudocode that it carries out.

import { el } from "./dom.js";
import { say, t } from "./i18n.js";

/** @typedef {{indents: number[], lines: Record<string, number>, counters: string[]}} Script */

/** @type {Record<string, Script>} */
export const SCRIPTS = {
  kruskal: {
    indents: [0, 0, 1, 1, 1],
    lines: { start: 0, look: 1, find: 2, open: 3, keep: 4 },
    counters: ["looked", "removed", "kept", "sets"],
  },
  prim: {
    indents: [0, 0, 1, 1, 1],
    lines: { start: 0, look: 2, open: 3, grow: 4 },
    counters: ["looked", "removed", "kept", "frontier"],
  },
  wilson: {
    indents: [0, 0, 1, 1, 1],
    lines: { start: 0, begin: 1, walk: 2, meet: 2, loop: 3, erase: 3, look: 4, open: 4, grow: 4 },
    counters: ["steps", "erased", "removed", "kept"],
  },
  backtracker: {
    indents: [0, 0, 1, 1, 1],
    lines: { start: 0, look: 2, open: 3, grow: 3, back: 4 },
    counters: ["depth", "backs", "removed", "kept"],
  },
};
SCRIPTS["prim-weighted"] = SCRIPTS.prim;

/** An algorithm with no script of its own is shown with counters, and no pseudocode. @type {Script} */
const UNTOLD = { indents: [], lines: {}, counters: ["looked", "removed", "kept"] };

export class Narration {
  /**
   * @param {string} algorithm @param {import("./timeline.js").Timeline} timeline
   * @param {Script} script @param {string} prefix of the keys of its phrases
   */
  constructor(algorithm, timeline, script = SCRIPTS[algorithm] ?? UNTOLD, prefix = "") {
    this.algorithm = algorithm;
    this.timeline = timeline;
    this.script = script;
    this.prefix = prefix;
    this.gist = script === UNTOLD ? "untold" : `${prefix}${algorithm}.gist`;
    this.values = this.script.counters.map((name) => el("dd", { "data-counter": name, dir: "ltr" }));
    this.counters = el(
      "dl.counters",
      {},
      ...this.values.map((value) => el("div", {}, say(el("dt"), `${prefix}counter.${value.dataset.counter}`), value)),
    );
    this.sentence = el("p.sentence");
    this.lines = this.script.indents.map((indent, line) =>
      say(el("li", { "data-indent": indent }), `${prefix}${algorithm}.code${line}`),
    );
    const code = this.lines.length ? [el("ol.code", {}, ...this.lines)] : [];
    this.element = el("div.narration", {}, this.counters, this.sentence, ...code);
  }

  /** @param {string} name */
  counter(name) {
    return this.timeline.count(name).toLocaleString("en");
  }

  /** @param {string} moment @param {import("./timeline.js").Frame} _frame */
  tell(moment, _frame) {
    const values = { cells: this.timeline.graph.cells, removed: this.timeline.count("removed") };
    if (this.script === UNTOLD && moment !== "done") return t(this.gist);
    return t(moment === "done" ? moment : `${this.algorithm}.${moment}`, values);
  }

  /** @param {import("./timeline.js").Frame} frame @param {boolean} hurried whether frames pass too quickly to read */
  show(frame, hurried) {
    const { beat, step } = frame;
    for (const value of this.values) value.textContent = this.counter(value.dataset.counter ?? "");
    const calm = !hurried || beat === "done";
    const moment = beat === "find" ? (step?.opened ? "apart" : "together") : beat;
    const sentence = this.tell(calm ? moment : "gist", frame);
    if (this.sentence.textContent !== sentence) this.sentence.textContent = sentence;
    this.lines.forEach((line, index) => {
      line.ariaCurrent = calm && index === this.script.lines[beat] ? "step" : null;
    });
  }
}
