// A maze to play: the board, the trail, the buttons, the clock and the finish.

import { el } from "./dom.js";
import { FinishedMaze, markGoal, markStart } from "./finished.js";
import { say, t } from "./i18n.js";
import { keepFitted } from "./layout.js";
import { steer } from "./steering.js";
import { Walk } from "./walk.js";

const HINT = 6; // moves
const FINGER = 30; // CSS pixels a cell, when zoomed in

export class Game extends FinishedMaze {
  /** @type {number[]} */
  #hint = [];
  #helped = false;
  #began = 0;
  #seconds = 0;
  #drawn = 0;

  /** @param {HTMLElement} parent @param {import("./types.js").GameData} data @param {AbortSignal} [signal] stops it */
  constructor(parent, data, signal) {
    super(parent, data, "howToPlay");
    this.walk = new Walk(this.maze);
    this.given = data.walk;
    this.best = this.maze.toGoal[data.board.start];

    this.solution = el("input.solution", { type: "checkbox", checked: data.solution, change: () => this.#draw() });
    this.run = el("input.run", { type: "checkbox" });
    this.zoom = el("input.zoom", { type: "checkbox", change: () => this.#fit() });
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
      labelled(this.solution, data.walk ? "givenWalk" : "solution"),
      labelled(this.run),
      labelled(this.zoom),
    );

    keepFitted(this.element, () => this.#fit(), signal);
    steer(this, signal);
    const ticking = setInterval(() => this.#tick(), 250);
    signal?.addEventListener("abort", () => clearInterval(ticking));
  }

  /** @param {boolean} byKeys */
  moved(byKeys) {
    if (this.walk.moves === this.#drawn) return;
    this.#began ||= performance.now();
    this.#seconds = (performance.now() - this.#began) / 1000;
    this.#hint = this.#hint.includes(this.walk.cell) ? this.#hint.slice(this.#hint.indexOf(this.walk.cell)) : [];
    this.#draw();
    this.#keepInView(byKeys ? 3 : 1.5);
  }

  #giveHint() {
    this.#helped ||= !this.walk.won;
    this.#hint = this.walk.wayFrom(this.walk.cell, HINT);
    this.#draw();
  }

  #restart() {
    this.walk = new Walk(this.maze);
    this.#hint = [];
    this.#helped = this.solution.checked = false;
    this.#began = this.#seconds = 0;
    this.#fit();
    this.focus();
  }

  #fit() {
    const { fitting } = this;
    this.zoom.parentElement?.toggleAttribute("hidden", fitting >= 0.7 * FINGER && !this.zoom.checked);
    this.surface.resize(this.zoom.checked ? Math.max(fitting, FINGER) : fitting);
    this.#draw();
    this.#keepInView(3);
  }

  /** Scroll a zoomed board so that the player has some cells of room on every side. @param {number} room */
  #keepInView(room) {
    const { left, top, right, bottom } = this.stage.getBoundingClientRect();
    const [x0, y0] = this.surface.pointOf({ clientX: left, clientY: top });
    const [x1, y1] = this.surface.pointOf({ clientX: right, clientY: bottom });
    const [x, y] = this.board.centre(this.walk.cell);
    const pixels = (right - left) / (x1 - x0);
    this.stage.scrollBy(
      pixels * (Math.min(0, x - room - x0) + Math.max(0, x + room - x1)),
      pixels * (Math.min(0, y - room - y0) + Math.max(0, y + room - y1)),
    );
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
    if (!won) return t("howToPlay");
    const verdict = t(moves === this.best ? "wonBest" : "won", {
      moves,
      best: this.best,
      time: this.clock.textContent ?? "",
    });
    return this.#helped ? `${verdict} ${t("helped")}` : verdict;
  }
}
