// The view that measures the lab's variants, and shows how their costs grow.

import { el } from "../../../player/web/dom.js";
import { addWords, say, t } from "../../../player/web/i18n.js";
import { keepFitted } from "../../../player/web/layout.js";
import { ask, oneAtATime, told } from "../api.js";
import { siteSeed } from "../python/site.js";
import { chart, fittedRange } from "./lab-chart.js";
import { table } from "./lab-table.js";
import { words } from "./lab-words.js";

/**
 * @typedef {object} Series as in lab/results.py
 * @property {string} name
 * @property {string} algorithm
 * @property {boolean} stopped
 * @property {number | null} operations_exponent
 * @property {number | null} seconds_exponent
 * @property {{cells: number, operations: number, seconds: number}[]} points
 */

const COSTS = /** @type {const} */ (["operations", "seconds"]);

addWords(words);

/** @type {Series[] | undefined} the last measurement, kept while the reader visits other views */
let measured;

/** @type {import("../page.js").View} */
export async function lab() {
  return (parent, closing) => new Lab(parent, closing);
}

class Lab {
  /** @param {HTMLElement} parent @param {AbortSignal} closing */
  constructor(parent, closing) {
    this.status = el("p", { role: "status" });
    this.progress = el("progress", { hidden: true, "aria-hidden": "true" });
    this.again = say(el("button.primary", { click: () => this.#measure() }), "lab.again");
    this.run = oneAtATime((refusal) => this.status.replaceChildren(told(refusal, closing)), closing);
    this.results = el("div.results");
    const note = (/** @type {string} */ key) =>
      el("section.prose", {}, say(el("h2"), `lab.${key}`), ...[1, 2].map((n) => say(el("p"), `lab.${key}${n}`)));
    const prepared = say(el("p.prepared"), "lab.prepared");
    this.element = el(
      "div.lab",
      {},
      el("header.prose", {}, say(el("h2"), "lab.title"), say(el("p"), "lab.intro")),
      el("div.measuring", {}, siteSeed ? prepared : this.again, this.progress, this.status),
      this.results,
      el("div.explanations", {}, ...["reading", "kruskal", "prim"].map(note)),
    );
    parent.append(this.element);
    keepFitted(this.element, () => this.#draw(), closing);
    if (!measured) this.#measure();
  }

  async #measure() {
    if (!this.progress.hidden) return;
    this.#setBusy(true);
    this.#tell("lab.measuring");
    await this.run(async (signal) => {
      measured = (await ask("lab", "", { signal })).variants;
      this.#tell("lab.measured");
      this.#draw();
    });
    this.#setBusy(false);
  }

  /** A static site only fetches the figures, so it has nothing to tell of measuring. @param {string} key */
  #tell(key) {
    this.status.replaceChildren(siteSeed ? "" : say(el("span"), key));
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.progress.hidden = !busy;
    this.again.ariaDisabled = this.results.ariaBusy = String(busy);
  }

  #draw() {
    if (!measured) return;
    const frames = COSTS.map((cost) => el("figure.chart.card", {}, el("figcaption", {}, t(`lab.chart.${cost}`))));
    const [from, to] = fittedRange(measured);
    const range = el("p.fitted-range", {}, to ? t("lab.fitted", { from, to }) : t("lab.unfitted"));
    this.results.replaceChildren(range, ...frames, table(measured));
    for (const [index, frame] of frames.entries()) frame.append(chart(measured, COSTS[index], frame.clientWidth));
  }
}
