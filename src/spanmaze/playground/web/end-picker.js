// Choosing the start and the goal of a maze, with a click, a tap or the keys.

import { el } from "../../player/web/dom.js";
import { FinishedMaze, markGoal, markSize, markStart } from "../../player/web/finished.js";
import { say } from "../../player/web/i18n.js";
import { keepFitted } from "../../player/web/layout.js";
import { markStairs } from "../../player/web/stairs.js";
import { Picker } from "./picker.js";

export class EndPicker extends FinishedMaze {
  /**
   * @param {HTMLElement} parent
   * @param {import("../../player/web/types.js").GameData} data
   * @param {string[]} wanted "start", "goal" or both
   * @param {(cells: Record<string, number>) => void} done @param {AbortSignal} signal stops it
   */
  constructor(parent, data, wanted, done, signal) {
    super(parent, data, "pick.keys");
    this.wanted = wanted;
    this.done = done;
    /** @type {Record<string, number>} */
    this.chosen = {};
    this.element.classList.add("picking");
    this.panel.append(this.status, say(el("p.keys"), "pick.keys"));
    const pick = (/** @type {number} */ cell) => this.#choose(cell);
    this.picker = new Picker(this.surface, this.stage, pick, () => this.#draw());
    keepFitted(this.element, () => this.#fit(), signal);
  }

  get #next() {
    return this.wanted.find((end) => !(end in this.chosen));
  }

  /** @param {number} cell */
  #choose(cell) {
    if (!this.#next || cell === this.chosen.start) return;
    this.chosen[this.#next] = cell;
    if (!this.#next) this.done(this.chosen);
  }

  #fit() {
    this.surface.resize(this.fitting());
    this.#draw();
  }

  #draw() {
    const { board, surface, wanted } = this;
    const start = wanted.includes("start") ? this.chosen.start : board.data.start;
    surface.clearMarks();
    markStairs(surface);
    this.picker.markCursor(0.48 * markSize(surface));
    if (start >= 0) markStart(surface, start);
    if (!wanted.includes("goal")) for (const goal of board.data.goals) markGoal(surface, goal);
    if (this.#next) say(this.status, `pick.${this.#next}`);
  }
}
