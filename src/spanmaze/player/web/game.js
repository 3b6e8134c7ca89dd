// A maze to play: the board, the trail, the buttons, the clock and the finish.

import { el } from "./dom.js";
import { FinishedMaze, markGoal, markStart } from "./finished.js";
import { say, t } from "./i18n.js";
import { keepFitted } from "./layout.js";
import { Porthole } from "./porthole.js";
import { markStairs } from "./stairs.js";
import { steer } from "./steering.js";
import { Walk } from "./walk.js";

const HINT = 6; // moves
const FINGER = 30; // CSS pixels a cell, when zoomed in
const FINEST = 16; // CSS pixels a cell, below which floors are shown one at a time
const PASSING = 260; // milliseconds that the dot takes through a tunnel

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
  #movedAt = -PASSING;
  #animation = 0;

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
    const hidden = !this.board.links.stairs.size;
    this.climb = say(el("button.climb.primary", { hidden, click: () => this.#climb() }), "climb");
    this.moves = el("dd.moves");
    this.clock = el("dd.clock");
    const labelled = (/** @type {HTMLInputElement} */ box, key = box.className) =>
      el("label", {}, box, say(el("span"), key));
    const counter = (/** @type {HTMLElement} */ value) => el("div", {}, say(el("dt"), value.className), value);
    this.panel.append(
      el("dl.counters", {}, counter(this.moves), counter(this.clock)),
      this.climb,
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

  /** Go on from an earlier game. The clock waits for the next move. @param {Progress} progress */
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
    this.#movedAt = performance.now();
    this.#hint = this.#hint.includes(this.walk.cell) ? this.#hint.slice(this.#hint.indexOf(this.walk.cell)) : [];
    this.#draw();
    if (this.walk.won) this.status.scrollIntoView({ block: "nearest" });
  }

  #climb() {
    this.walk.climb();
    this.moved();
    this.focus();
    this.porthole.keepInView(this.walk.cell, true);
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
    const whole = this.fitting();
    const fitting = whole < FINEST ? this.fitting(this.board.links.floors[0].slice(2)) : whole;
    this.zoom.parentElement?.toggleAttribute("hidden", fitting >= 0.7 * FINGER && !this.zoom.checked);
    this.surface.resize(this.zoom.checked ? Math.max(fitting, FINGER) : fitting);
    this.porthole.isZoomed = fitting > whole || (this.zoom.checked && fitting < FINGER);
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
    markStairs(surface);
    for (const goal of board.data.goals) if (board.links.stairsAt(goal).length) markGoal(surface, goal); // over its sign
    for (const cell of this.#hint.slice(1)) {
      if (board.links.stairsAt(cell).length) surface.markRing(board.centre(cell), "route", 0.55);
      else surface.markDot(board.centre(cell), "route", 0.15);
    }
    for (const stair of walk.stairs) surface.markRing(board.centre(board.across(stair, walk.cell)), "start", 0.68);
    this.#markPlayer();

    this.climb.disabled = walk.won || !walk.stairs.length;
    this.#tick();
    this.moves.textContent = walk.moves.toLocaleString("en");
    Object.assign(this.element.dataset, { cell: walk.cell, trail: walk.trail.length, won: walk.won });
    const status = this.#status();
    if (this.status.textContent !== status) this.status.textContent = status;
  }

  /** After a move through a tunnel, the dot slides under the bridge. */
  #markPlayer() {
    const { board, surface } = this;
    const { previous, cell } = this.walk;
    const crossing = board.crossingBetween(cell, previous);
    const share = (performance.now() - this.#movedAt) / PASSING;
    cancelAnimationFrame(this.#animation);
    if (crossing === undefined || share >= 1 || matchMedia("(prefers-reduced-motion: reduce)").matches) {
      return markStart(surface, cell);
    }
    const point = board.centre(previous).map((from, axis) => from + share * (board.centre(cell)[axis] - from));
    surface.under(crossing, () => markStart(surface, cell, point));
    this.#animation = requestAnimationFrame(() => this.#draw());
  }

  /** How to take the stair that the dot is on, or else how to play. */
  #advice() {
    const { links } = this.board;
    const { cell, stairs } = this.walk;
    if (stairs.length) {
      const other = this.board.across(stairs[0], cell);
      const values = { letter: links.stairs.get(stairs[0]) ?? "", floor: links.floorOf(other) + 1 };
      return t(other > cell ? "onStair.up" : "onStair.down", values);
    }
    const keys = [this.porthole.isZoomed ? "howToPan" : "howToPlay", ...links.kinds.map((kind) => `howTo.${kind}`)];
    return keys.map((key) => t(key)).join(" ");
  }

  #status() {
    const { moves, won } = this.walk;
    if (this.best < 0) return t("noRoute");
    if (!won) return this.#advice();
    const verdict = t(moves === this.best ? "wonBest" : "won", {
      moves,
      best: this.best,
      time: this.clock.textContent ?? "",
    });
    return this.#helped ? `${verdict} ${t("helped")}` : verdict;
  }
}
