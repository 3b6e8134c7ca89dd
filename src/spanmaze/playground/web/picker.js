// Picking a cell: with a click or a tap, or with a cursor that the arrow keys move.

import { DIRECTIONS } from "../../player/web/steering.js";

const STEP = 0.25; // cells between the points tried along an arrow
const REACH = 12; // CSS pixels by which a click may miss a cell

export class Picker {
  cursor = 0;
  byKeys = false; // whether the cursor should show

  /**
   * @param {import("../../player/web/surface.js").Surface} surface @param {HTMLElement} focus gets the keys
   * @param {(cell: number) => void} pick @param {() => void} draw
   */
  constructor(surface, focus, pick, draw) {
    this.surface = surface;
    surface.element.addEventListener("click", (event) => {
      const point = surface.pointOf(event);
      const cell = surface.cellAt(point) ?? this.#nearest(point);
      if (cell === undefined) return;
      [this.cursor, this.byKeys] = [cell, false];
      pick(cell);
      draw();
    });
    focus.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.code in DIRECTIONS) this.#move(DIRECTIONS[event.code], event.shiftKey ? 10 : 1);
      else if (event.key === "Enter" || event.key === " ") pick(this.cursor);
      else return;
      event.preventDefault();
      this.byKeys = true;
      draw();
    });
    for (const name of ["focus", "blur"]) {
      focus.addEventListener(name, () => {
        this.byKeys = name === "focus" && focus.matches(":focus-visible");
        draw();
      });
    }
  }

  /** The nearest cell within reach of a click that missed, since a finger is wider than a small tile.
   * @param {number[]} point */
  #nearest([x, y]) {
    const { centres } = this.surface.board.data;
    let [nearest, least] = [-1, REACH / this.surface.cell];
    for (let cell = 0; cell < this.surface.board.cells; cell++) {
      const distance = Math.hypot(centres[2 * cell] - x, centres[2 * cell + 1] - y);
      if (distance < least) [nearest, least] = [cell, distance];
    }
    return nearest < 0 ? undefined : nearest;
  }

  /** The cursor passes over walls. @param {number[]} direction @param {number} cells */
  #move([dx, dy], cells) {
    const { board } = this.surface;
    const [x, y] = board.centre(this.cursor);
    for (let far = STEP, left = cells; left && far < Math.max(board.data.width, board.data.height); far += STEP) {
      const cell = this.surface.cellAt([x + dx * far, y + dy * far]) ?? this.cursor;
      if (cell !== this.cursor) left--;
      this.cursor = cell;
    }
  }

  /** @param {number} radius in cells */
  markCursor(radius) {
    if (!this.byKeys) return;
    const { marks, board } = this.surface;
    const [x, y] = board.centre(this.cursor);
    marks.strokeStyle = this.surface.color("chosen");
    marks.lineWidth = radius / 4;
    marks.strokeRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }
}
