// Choosing the start and the goal of a maze, with a click, a tap or the keys.

import { el } from "../../player/web/dom.js";
import { FinishedMaze, markGoal, markSize, markStart } from "../../player/web/finished.js";
import { say } from "../../player/web/i18n.js";
import { keepFitted } from "../../player/web/layout.js";
import { DIRECTIONS } from "../../player/web/steering.js";

const STEP = 0.25; // cells between the points tried along an arrow
const REACH = 12; // CSS pixels by which a click may miss a cell

export class EndPicker extends FinishedMaze {
  #cursor = 0;
  #byKeys = false;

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

    this.surface.element.addEventListener("click", (event) => this.#click(event));
    this.stage.addEventListener("keydown", (event) => this.#press(event));
    keepFitted(this.element, () => this.#fit(), signal);
  }

  get #next() {
    return this.wanted.find((end) => !(end in this.chosen));
  }

  /** @param {number | undefined} cell */
  #choose(cell) {
    if (cell === undefined || !this.#next || cell === this.chosen.start) return;
    this.#cursor = this.chosen[this.#next] = cell;
    this.#draw();
    if (!this.#next) this.done(this.chosen);
  }

  /** A click that misses takes the nearest cell within reach, for a finger is wider than a small tile.
   * @param {MouseEvent} event */
  #click(event) {
    const [x, y] = this.surface.pointOf(event);
    const { centres } = this.board.data;
    let [nearest, least] = [-1, REACH / this.surface.cell];
    for (let cell = 0; cell < this.board.cells; cell++) {
      const distance = Math.hypot(centres[2 * cell] - x, centres[2 * cell + 1] - y);
      if (distance < least) [nearest, least] = [cell, distance];
    }
    this.#choose(this.surface.cellAt([x, y]) ?? (nearest < 0 ? undefined : nearest));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const direction = DIRECTIONS[event.code];
    if (!direction && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    this.#byKeys = true;
    if (direction) this.#move(direction, event.shiftKey ? 10 : 1);
    else this.#choose(this.#cursor);
  }

  /** The cursor passes over walls. @param {number[]} direction @param {number} cells */
  #move([dx, dy], cells) {
    const [x, y] = this.board.centre(this.#cursor);
    const longest = Math.max(this.board.data.width, this.board.data.height);
    for (let far = STEP, left = cells; left && far < longest; far += STEP) {
      const cell = this.surface.cellAt([x + dx * far, y + dy * far]) ?? this.#cursor;
      if (cell !== this.#cursor) left--;
      this.#cursor = cell;
    }
    this.#draw();
  }

  #fit() {
    this.surface.resize(this.fitting);
    this.#draw();
  }

  #draw() {
    const { board, surface, wanted } = this;
    const start = wanted.includes("start") ? this.chosen.start : board.data.start;
    surface.clearMarks();
    if (this.#byKeys) {
      surface.markDot(board.centre(this.#cursor), "chosen", 0.48 * markSize(surface));
    }
    if (start >= 0) markStart(surface, start);
    if (!wanted.includes("goal")) for (const goal of board.data.goals) markGoal(surface, goal);
    if (this.#next) say(this.status, `pick.${this.#next}`);
  }
}
