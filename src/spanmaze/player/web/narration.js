// What a frame means: counters, a plain sentence, and the line of pseudocode that it carries out.

import { el } from "./dom.js";
import { say, t } from "./i18n.js";

/** @type {Record<string, {indents: number[], lines: Record<string, number>, counters: string[]}>} */
const SCRIPTS = {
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

export class Narration {
  /** @param {string} algorithm @param {import("./timeline.js").Timeline} timeline */
  constructor(algorithm, timeline) {
    this.algorithm = algorithm;
    this.timeline = timeline;
    this.script = SCRIPTS[algorithm];
    this.values = this.script.counters.map((name) => el("dd", { "data-counter": name }));
    this.counters = el(
      "dl.counters",
      {},
      ...this.values.map((value) => el("div", {}, say(el("dt"), `counter.${value.dataset.counter}`), value)),
    );
    this.sentence = el("p.sentence");
    this.lines = this.script.indents.map((indent, line) =>
      say(el("li", { "data-indent": indent }), `${algorithm}.code${line}`),
    );
    this.element = el("div.narration", {}, this.counters, this.sentence, el("ol.code", {}, ...this.lines));
  }

  /** @param {import("./timeline.js").Frame} frame @param {boolean} hurried whether frames pass too quickly to read */
  show({ beat, step }, hurried) {
    for (const value of this.values) {
      value.textContent = this.timeline.count(value.dataset.counter ?? "").toLocaleString("en");
    }
    const calm = !hurried || beat === "done";
    const moment = beat === "find" ? (step?.opened ? "apart" : "together") : beat;
    const values = { cells: this.timeline.graph.cells, removed: this.timeline.count("removed") };
    const key = beat === "done" ? "done" : `${this.algorithm}.${calm ? moment : "gist"}`;
    const sentence = t(key, values);
    if (this.sentence.textContent !== sentence) this.sentence.textContent = sentence;
    this.lines.forEach((line, index) => {
      line.ariaCurrent = calm && index === this.script.lines[beat] ? "step" : null;
    });
  }
}
