// A maze to play: the board, the trail, the buttons, the clock and the finish.

import { el } from "./dom.js";
import { FinishedMaze, markGoal, markStart } from "./finished.js";
import { say, t } from "./i18n.js";
import { keepFitted } from "./layout.js";
import { Porthole } from "./porthole.js";
import { steer } from "./steering.js";
import { Walk } from "./walk.js";

const HINT = 6; // moves
const FINGER = 30; // CSS pixels a cell, when zoomed in

/**
 * @typedef {object} Progress all that is needed to go on with a game later
 * @property {number[]} trail
 * @property {number} moves
 * @property {number} seconds
 * @property {boolean} helped
 * @property {boolean[]} ticked the state of each checkbox
 */

export class Game extends FinishedMaze {
  /** @type {number[]} */
  #hint = [];
  #helped = false;
  #began = 0;
  #seconds = 0;
  #drawn = 0;

  /**
   * @param {HTMLElement} parent @param {import("./types.js").GameData} data
   * @param {AbortSignal} [signal] stops it @param {Progress} [progress] of an earlier game on this maze
   */
  constructor(parent, data, signal, progress) {
    super(parent, data, "howToPlay");
    this.walk = new Walk(this.maze);
    this.given = data.walk;
    this.best = this.maze.toGoal[data.board.start];

    this.solution = el("input.solution", { type: "checkbox", checked: data.solution, change: () => this.#draw() });
    this.run = el("input.run", { type: "checkbox" });
    this.zoom = el("input.zoom", { type: "checkbox", change: () => this.#zoom() });
    this.hover = el("input.hover", { type: "checkbox" });
    this.boxes = [this.solution, this.run, this.hover, this.zoom];
    this.porthole = new Porthole(this.stage, this.surface);
    this.moves = el("dd.moves");
    this.clock = el("dd.clock");
    const labelled = (/** @type {HTMLInputElement} */ box, key = box.className) =>
      el("label", {}, box, say(el("span"), key));
    const counter = (/** @type {HTMLElement} */ value) => el("div", {}, say(el("dt"), value.className), value);
    this.panel.append(
      el("dl.counters", {}, counter(this.moves), counter(this.clock)),
      this.status,
      el(
        "div.buttons",
        {},
        say(el("button.hint", { click: () => this.#giveHint() }), "hint"),
        say(el("button.restart", { click: () => this.#restart() }), "restart"),
      ),
      labelled(this.zoom),
      labelled(this.solution, data.walk ? "givenWalk" : "solution"),
      labelled(this.run),
      labelled(this.hover),
    );
    if (progress) this.#resume(progress);

    keepFitted(this.element, () => this.#fit(), signal);
    steer(this, signal);
    const ticking = setInterval(() => this.#tick(), 250);
    signal?.addEventListener("abort", () => clearInterval(ticking));
  }

  /** @returns {Progress} */
  get progress() {
    const { trail, moves } = this.walk;
    return { trail, moves, seconds: this.#seconds, helped: this.#helped, ticked: this.boxes.map((box) => box.checked) };
  }

  get isUntouched() {
    return !this.walk.moves && !this.#helped && !this.boxes.some((box) => box.checked);
  }

  /** The clock waits for the next move. @param {Progress} progress */
  #resume({ trail, moves, seconds, helped, ticked }) {
    Object.assign(this.walk, { trail: [...trail], moves });
    this.#seconds = seconds;
    this.#helped = helped;
    for (const [index, box] of this.boxes.entries()) box.checked = ticked[index];
  }

  moved() {
    if (this.walk.moves === this.#drawn) return;
    this.#began ||= performance.now() - 1000 * this.#seconds;
    this.#seconds = (performance.now() - this.#began) / 1000;
    this.#hint = this.#hint.includes(this.walk.cell) ? this.#hint.slice(this.#hint.indexOf(this.walk.cell)) : [];
    this.#draw();
    if (this.walk.won) this.status.scrollIntoView({ block: "nearest" });
  }

  #giveHint() {
    this.#helped ||= !this.walk.won;
    this.#hint = this.walk.wayFrom(this.walk.cell, HINT);
    this.#draw();
    this.porthole.keepInView(this.walk.cell, true);
  }

  #restart() {
    this.walk = new Walk(this.maze);
    this.#hint = [];
    this.#helped = this.solution.checked = false;
    this.#began = this.#seconds = 0;
    this.#fit();
    this.focus();
    this.stage.scrollIntoView({ block: "nearest" });
  }

  #zoom() {
    this.#fit();
    this.stage.scrollIntoView({ block: "nearest" });
  }

  #fit() {
    const { fitting } = this;
    this.zoom.parentElement?.toggleAttribute("hidden", fitting >= 0.7 * FINGER && !this.zoom.checked);
    this.surface.resize(this.zoom.checked ? Math.max(fitting, FINGER) : fitting);
    this.porthole.isZoomed = this.zoom.checked && fitting < FINGER;
    this.#draw();
    this.porthole.keepInView(this.walk.cell, true);
  }

  #tick() {
    if (this.#began && !this.walk.won) this.#seconds = (performance.now() - this.#began) / 1000;
    const whole = Math.floor(this.#seconds);
    this.clock.textContent = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
  }

  #draw() {
    const { board, surface, walk } = this;
    this.#drawn = walk.moves;
    this.#helped ||= this.solution.checked && !walk.won;
    surface.clearMarks();
    for (const goal of board.data.goals) markGoal(surface, goal);
    surface.markWalk(walk.trail, "start", 0.3);
    if (this.solution.checked) surface.markWalk(this.given ?? walk.wayFrom(board.data.start), "route", 0.12);
    for (const cell of this.#hint.slice(1)) surface.markDot(board.centre(cell), "route", 0.15);
    markStart(surface, walk.cell);

    this.#tick();
    this.moves.textContent = walk.moves.toLocaleString("en");
    Object.assign(this.element.dataset, { cell: walk.cell, trail: walk.trail.length, won: walk.won });
    const status = this.#status();
    if (this.status.textContent !== status) this.status.textContent = status;
  }

  #status() {
    const { moves, won } = this.walk;
    if (this.best < 0) return t("noRoute");
    if (!won) return t(this.porthole.isZoomed ? "howToPan" : "howToPlay");
    const verdict = t(moves === this.best ? "wonBest" : "won", {
      moves,
      best: this.best,
      time: this.clock.textContent ?? "",
    });
    return this.#helped ? `${verdict} ${t("helped")}` : verdict;
  }
}
