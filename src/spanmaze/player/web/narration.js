// What a frame means: counters, a plain sentence, and the line of pseudocode that it carries out.

import { el } from "./dom.js";
import { hasWords, leftToRight, say, t } from "./i18n.js";

/** A cell as its row and column. @param {number[][] | undefined} positions @param {number} cell */
export const placeOf = (positions, cell) => leftToRight(`(${positions?.[cell]?.join(",\u00a0") ?? ""})`);

export class Narration {
  /** @param {import("./recording.js").Recording} timeline @param {string} prefix of the keys of its phrases */
  constructor(timeline, prefix = "") {
    const { algorithm, story } = timeline;
    this.timeline = timeline;
    this.prefix = prefix;
    /** An algorithm without words gets its counters and one general sentence, but no pseudocode. */
    this.isTold = hasWords(`${prefix}${algorithm}.gist`, "en");
    this.gist = this.isTold ? `${prefix}${algorithm}.gist` : "untold";
    this.values = story.counters.map((name) => el("dd", { "data-counter": name, dir: "ltr" }));
    this.counters = el(
      "dl.counters",
      {},
      ...this.values.map((value) => el("div", {}, say(el("dt"), `${prefix}counter.${value.dataset.counter}`), value)),
    );
    this.sentence = el("p.sentence");
    this.lines = (this.isTold ? story.indents : []).map((indent, line) =>
      say(el("li", { "data-indent": indent }), `${prefix}${algorithm}.code${line}`),
    );
    this.code = el("ol.code", {}, ...this.lines);
    this.element = el("div.narration", {}, this.counters, this.sentence, this.lines.length ? this.code : "");
  }

  /** @param {string} name */
  counter(name) {
    return this.timeline.count(name).toLocaleString("en");
  }

  /** @param {string} moment @param {import("./timeline.js").Frame} _frame */
  tell(moment, _frame) {
    const { timeline } = this;
    const values = {
      cells: timeline.graph.cells,
      removed: timeline.count("removed"),
      round: timeline.count("round"),
      picks: timeline.count("frontier"),
    };
    if (!this.isTold && moment !== "done") return t(this.gist);
    return t(moment === "done" ? moment : `${timeline.algorithm}.${moment}`, values);
  }

  /** The lines of pseudocode that a beat carries out. @param {string} beat */
  linesOf(beat) {
    return [this.timeline.story.lines[beat === "compress" ? "find" : beat]];
  }

  /** @param {import("./timeline.js").Frame} frame @param {boolean} hurried whether frames pass too quickly to read */
  show(frame, hurried) {
    const { beat, step } = frame;
    for (const value of this.values) value.textContent = this.counter(value.dataset.counter ?? "");
    const calm = !hurried || beat === "done";
    const found = step?.opened ? "apart" : "together";
    const moment = calm ? (beat === "find" ? found : beat) : "gist";
    const told = moment === "compress" ? t(`compress.${found}`) : this.tell(moment, frame);
    const link =
      step && ["look", "open", "keep", "cycle"].includes(moment) && this.timeline.graph.links?.kindOf(step.wall);
    const sentence = link ? `${told} ${t(`link.${link}`)}` : told;
    if (this.sentence.textContent !== sentence) this.sentence.textContent = sentence;
    this.sentence.dataset.ending = beat === "done" ? (this.timeline.ending?.kind ?? "") : "";
    this.lines.forEach((line, index) => {
      line.ariaCurrent = calm && this.linesOf(beat).includes(index) ? "step" : null;
    });
    if (calm) this.#followLitLines();
  }

  /** Show only a part of the pseudocode, or all of it. @param {number | null} height in CSS pixels */
  shorten(height) {
    this.code.style.maxHeight = height ? `${height}px` : "";
    this.code.classList.toggle("shortened", Boolean(height));
  }

  /** Where only some lines have room, scroll to the lit ones. If they are far apart, the last one wins. */
  #followLitLines() {
    const { code } = this;
    if (!code.style.maxHeight) return;
    for (const { offsetTop, offsetHeight } of this.lines.filter((line) => line.ariaCurrent)) {
      code.scrollTop = Math.max(Math.min(code.scrollTop, offsetTop), offsetTop + offsetHeight - code.clientHeight);
    }
  }
}
