// The part of a zoomed board that is in sight, and an arrow towards the goal while that is not.

import { el, icon } from "./dom.js";

const ROOM = 3; // cells kept in sight on every side of the player
const INSET = 22; // CSS pixels from the edge to the arrow's middle

export class Porthole {
  isZoomed = false;
  /** Whether a finger is on the board. Were the board to move then, the finger would lead the dot astray. */
  isHeld = false;

  /** @param {HTMLElement} stage it scrolls @param {import("./surface.js").Surface} surface */
  constructor(stage, surface) {
    this.stage = stage;
    this.surface = surface;
    this.arrow = el("div.to-goal", { hidden: true }, icon("M4 10h9V5l8 7-8 7v-5H4z"));
    stage.after(this.arrow);
    stage.addEventListener("scroll", () => this.#pointAtGoal());
  }

  /** @param {{clientX: number, clientY: number}} pointer */
  shows({ clientX, clientY }) {
    const { left, top, right, bottom } = this.stage.getBoundingClientRect();
    return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
  }

  /** @param {number} x @param {number} y in CSS pixels */
  pan(x, y) {
    this.stage.scrollBy(x, y);
  }

  /** Scroll a cell away from the edges, or its whole floor into sight if that fits.
   * @param {number} cell @param {boolean} [far] to the middle, or just enough */
  keepInView(cell, far = false) {
    if (this.isHeld) return;
    const halves = [this.stage.clientWidth / 2, this.stage.clientHeight / 2];
    const { board } = this.surface;
    const floor = board.links.floors[board.links.floorOf(cell)].slice(2);
    const toFloor = this.#fromMiddle(board.links.middleOfFloor(cell));
    const [x, y] = this.#fromMiddle(board.centre(cell)).map((offset, axis) => {
      const headroom = axis * this.surface.headroom;
      if (floor[axis] * this.surface.cell + headroom <= 2 * halves[axis]) return toFloor[axis] - headroom / 2;
      const excess = Math.abs(offset) - Math.max(0, halves[axis] - ROOM * this.surface.cell);
      return excess <= 0 ? 0 : far ? offset : Math.sign(offset) * excess;
    });
    this.pan(x, y);
    this.#pointAtGoal();
  }

  /** How far a point is from the middle of the stage, in CSS pixels. @param {number[]} point */
  #fromMiddle(point) {
    const { stage, surface } = this;
    const { left, top } = stage.getBoundingClientRect();
    const middle = surface.pointOf({ clientX: left + stage.clientWidth / 2, clientY: top + stage.clientHeight / 2 });
    return point.map((place, axis) => (place - middle[axis]) * surface.cell);
  }

  #pointAtGoal() {
    const { stage, arrow } = this;
    const [halfWidth, halfHeight] = [stage.clientWidth / 2, stage.clientHeight / 2];
    const goals = this.surface.board.data.goals.map((goal) => this.#fromMiddle(this.surface.board.centre(goal)));
    const [[x, y] = [0, 0]] = goals.sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
    arrow.hidden = !this.isZoomed || (Math.abs(x) <= halfWidth && Math.abs(y) <= halfHeight);
    if (arrow.hidden) return;
    const share = Math.min((halfWidth - INSET) / Math.abs(x), (halfHeight - INSET) / Math.abs(y));
    arrow.style.left = `${stage.offsetLeft + halfWidth + share * x}px`;
    arrow.style.top = `${stage.offsetTop + halfHeight + share * y}px`;
    arrow.style.rotate = `${Math.atan2(y, x)}rad`;
  }
}
