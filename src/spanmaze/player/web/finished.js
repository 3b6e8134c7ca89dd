// A finished maze on the page, and the marks of its ends. A game and the picker of ends both build on it.

import { el } from "./dom.js";
import { named } from "./i18n.js";
import { Surface } from "./surface.js";
import { unpack } from "./unpack.js";

const LEAST_MARK = 11; // CSS pixels: marks on smaller cells are drawn as if for cells of this size

export class FinishedMaze {
  /** @param {HTMLElement} parent @param {import("./types.js").GameData} data @param {string} key of its spoken name */
  constructor(parent, data, key) {
    this.maze = unpack(data);
    const { board, isOpen } = this.maze;
    this.board = board;
    this.surface = new Surface(board, { cell: () => "floor", wall: (wall) => (isOpen(wall) ? null : "ink") });
    this.stage = named(el("div.stage", { tabindex: 0, role: "application" }, this.surface.element), key);
    this.status = el("p.status", { role: "status" });
    this.panel = el("div.panel.card");
    this.element = parent.appendChild(el("div.game", {}, this.stage, this.panel));
  }

  focus() {
    this.stage.focus({ preventScroll: true });
  }

  /** The size of a cell at which the whole maze fits, in CSS pixels. */
  get fitting() {
    return this.surface.fitting(this.stage.offsetWidth, Number.parseFloat(getComputedStyle(this.stage).maxHeight));
  }
}

/** @param {Surface} surface */
export const markSize = (surface) => Math.max(1, LEAST_MARK / surface.cell);

/** @param {Surface} surface @param {number} cell */
export function markStart(surface, cell) {
  surface.markDot(surface.board.centre(cell), "start", 0.33 * markSize(surface));
}

/** @param {Surface} surface @param {number} cell */
export function markGoal(surface, cell) {
  const [centre, size] = [surface.board.centre(cell), markSize(surface)];
  surface.markDot(centre, "goal", 0.34 * size);
  surface.markDot(centre, "floor", 0.22 * size);
  surface.markDot(centre, "goal", 0.11 * size);
}
