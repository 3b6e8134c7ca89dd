// A finished maze on the page, and the marks of its ends. A game and the picker of ends both build on it.

import { el } from "./dom.js";
import { named } from "./i18n.js";
import { Surface } from "./surface.js";
import { unpack } from "./unpack.js";

const LEAST_MARK = 11; // CSS pixels: marks on smaller cells are drawn as if for cells of this size

export class FinishedMaze {
  /** @param {HTMLElement} parent @param {import("./types.js").GameData} data @param {string} key of its aria-label */
  constructor(parent, data, key) {
    this.maze = unpack(data);
    const { board, isOpen } = this.maze;
    this.board = board;
    this.surface = new Surface(
      board,
      { cell: () => "floor", wall: (wall) => (isOpen(wall) ? null : "ink") },
      data.look,
    );
    this.stage = named(el("div.stage", { tabindex: 0, role: "application" }, this.surface.element), key);
    this.status = el("p.status", { role: "status" });
    this.panel = el("div.panel.card");
    this.element = parent.appendChild(el("div.game", {}, this.stage, this.panel));
  }

  focus() {
    this.stage.focus({ preventScroll: true });
  }

  /** The size of a cell at which the maze fits, in CSS pixels. @param {number[]} [part] as for `Surface.fitting` */
  fitting(part) {
    const height = Number.parseFloat(getComputedStyle(this.stage).maxHeight);
    return this.surface.fitting(this.stage.offsetWidth, height, part);
  }
}

/** @param {Surface} surface */
export const markSize = (surface) => Math.max(1, LEAST_MARK / surface.cell);

/** @param {Surface} surface @param {number} cell @param {number[]} point where it is, if on its way to that cell */
export function markStart(surface, cell, point = surface.board.centre(cell)) {
  surface.markDot(point, "start", 0.33 * markSize(surface));
}

/** @param {Surface} surface @param {number} cell */
export function markGoal(surface, cell) {
  const [centre, size] = [surface.board.centre(cell), markSize(surface)];
  surface.markDot(centre, "goal", 0.34 * size);
  surface.markDot(centre, "floor", 0.22 * size);
  surface.markDot(centre, "goal", 0.11 * size);
}
