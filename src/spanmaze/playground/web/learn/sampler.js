// A tally that grows as the server makes more mazes.

import { el } from "../../../player/web/dom.js";
import { say, t } from "../../../player/web/i18n.js";
import { onSettings } from "../../../player/web/settings.js";
import { randomSeed } from "../address.js";
import { ask, oneAtATime } from "../api.js";
import { tallyChart } from "./tally-chart.js";

const FEW = 100; // samples, and the size of the first batch
const MANY = 10_000;
const BATCH = 500;

/**
 * @param {number} seed the first of them @param {AbortSignal} signal
 * @returns {Promise<import("./tally-chart.js").Tallies>}
 */
export function sample(seed, signal, samples = FEW) {
  return ask("odds/tallies", `seed=${seed}&samples=${samples}`, { signal });
}

export class Sampler {
  #seed = 0;
  #samples = FEW;

  /**
   * @param {import("./tally-chart.js").Census} census
   * @param {import("./tally-chart.js").Tallies} first from seed 0 @param {AbortSignal} signal closes it
   */
  constructor(census, first, signal) {
    this.census = census;
    this.tallies = first;
    this.chart = el("div.tally");
    this.sentence = el("p.sentence", { "aria-live": "polite" });
    this.adders = [
      say(el("button", { click: () => this.#add(FEW) }), "favourites.few"),
      say(el("button.primary", { click: () => this.#add(MANY) }), "favourites.many"),
    ];
    const again = say(el("button.quiet.another", { click: () => this.#restart() }), "favourites.again");
    this.parts = [this.chart, this.sentence, el("div.sampling", {}, ...this.adders, again)];
    this.#draw();
    onSettings(() => this.#draw(), signal);
    this.latest = oneAtATime(({ sentence }) => this.sentence.replaceChildren(sentence), signal);
  }

  /** @param {number} more */
  #add(more) {
    if (this.sentence.ariaBusy === "true") return;
    this.#run(async (signal) => {
      for (let left = more; left > 0; left -= BATCH) {
        const size = Math.min(left, BATCH);
        const batch = await sample(this.#seed + this.#samples, signal, size);
        for (const name in batch) this.tallies[name] = this.tallies[name].map((sum, maze) => sum + batch[name][maze]);
        this.#samples += size;
        this.#draw();
      }
    });
  }

  #restart() {
    this.#run(async (signal) => {
      const seed = Number(randomSeed());
      this.tallies = await sample(seed, signal);
      this.#seed = seed;
      this.#samples = FEW;
      this.#draw();
    });
  }

  /** Stop whatever is under way, and do this. @param {(signal: AbortSignal) => Promise<void>} job */
  async #run(job) {
    this.#setBusy(true);
    if (await this.latest(job)) this.#setBusy(false);
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.sentence.ariaBusy = String(busy);
    for (const button of this.adders) button.ariaDisabled = String(busy);
  }

  #draw() {
    this.chart.replaceChildren(...tallyChart(this.census, this.tallies, this.#samples));
    this.sentence.textContent = t("favourites.made", { samples: this.#samples });
  }
}
