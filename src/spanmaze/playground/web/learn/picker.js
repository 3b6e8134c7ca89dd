// Picking a cell: by pointer, or with a cursor that the arrow keys move.

import { addWords, named } from "../../../player/web/i18n.js";

addWords({
  en: { picker: "A board. The arrow keys move between its cells, and Enter picks one." },
  he: { picker: "לוח. מקשי החצים עוברים בין התאים, ו־Enter בוחר תא." },
});

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Picker {
  cursor = 0;
  byKeys = false;

  /**
   * @param {import("../../../player/web/surface.js").Surface} surface
   * @param {(cell: number) => void} pick @param {() => void} draw
   */
  constructor(surface, pick, draw) {
    this.surface = surface;
    const element = named(surface.element, "picker");
    element.role = "application";
    element.tabIndex = 0;
    element.addEventListener("click", (event) => {
      const cell = surface.cellAt(surface.pointOf(event));
      if (cell === undefined) return;
      [this.cursor, this.byKeys] = [cell, false];
      pick(cell);
      draw();
    });
    element.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key in ARROWS) this.#move(ARROWS[event.key]);
      else if (event.key === "Enter" || event.key === " ") pick(this.cursor);
      else return;
      event.preventDefault();
      this.byKeys = true;
      draw();
    });
    for (const name of ["focus", "blur"]) {
      element.addEventListener(name, () => {
        this.byKeys = name === "focus" && element.matches(":focus-visible");
        draw();
      });
    }
  }

  /** @param {number[]} direction */
  #move([dx, dy]) {
    const [x, y] = this.surface.board.centre(this.cursor);
    this.cursor = this.surface.cellAt([x + dx, y + dy]) ?? this.cursor;
  }

  markCursor() {
    if (!this.byKeys) return;
    const { marks, board } = this.surface;
    const [x, y] = board.centre(this.cursor);
    marks.strokeStyle = this.surface.color("ink");
    marks.lineWidth = 0.04;
    marks.strokeRect(x - 0.28, y - 0.28, 0.56, 0.56);
  }
}
