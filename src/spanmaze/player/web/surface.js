// A board on two canvases: cells and walls below, repainted only where they changed, and marks on top.

import { el } from "./dom.js";
import { addWords, say } from "./i18n.js";
import { linkWords } from "./link-words.js";
import { HALF_WAY, painterFor } from "./painters.js";

addWords(linkWords);

const PATCH = 4; // the side of the squares that are repainted, in cells
const MARGIN = 0.2; // round the board, in cells
const LARGEST_CELL = 110; // CSS pixels
const CAPTION = 22; // CSS pixels above a floor, for its name
const MAX_PIXELS = 4096; // a side; phones refuse larger canvases

/** The patch at an x or a y. Patches meet in the middle of cells, where no wall runs. @param {number} place */
const patchAt = (place) => Math.floor((place + 0.5) / PATCH);

/**
 * @typedef {object} Looks names of colours in base.css
 * @property {(cell: number) => string} cell
 * @property {(wall: number) => string | null} wall null for one that is gone
 */

export class Surface {
  /** @type {Record<string, string>} */
  #colors = {};

  /** @param {import("./board.js").Board} board @param {Looks} looks @param {string} [look] "walls" or "tubes" */
  constructor(board, looks, look) {
    this.board = board;
    this.looks = looks;
    this.painter = painterFor(board, look);
    this.base = context(el("canvas"));
    this.marks = context(el("canvas.marks"));
    const { floors } = board.links;
    this.captions = (floors.length > 1 ? floors : []).map((_, floor) =>
      el("div.floor", {}, say(el("span"), "floor"), ` ${floor + 1}`),
    );
    this.headroom = this.captions.length ? CAPTION : 0;
    this.element = el("div.surface", {}, this.base.canvas, this.marks.canvas, ...this.captions);
    if (this.headroom) this.element.style.marginTop = `${this.headroom}px`;
    this.scale = 1; // device pixels a cell
    this.cell = 1; // CSS pixels a cell
    this.inset = 0;
    this.line = 1; // a wall's thickness, in device pixels
    this.columns = patchAt(board.data.width) + 1;
    /** @type {number[][]} the cells that may paint in each patch */
    this.patches = Array.from({ length: this.columns * (patchAt(board.data.height) + 1) }, () => []);
    /** @type {number[][]} */
    this.patchesOfCell = Array.from({ length: board.cells }, (_, cell) => this.#patchesNear(cell));
    this.patchesOfCell.forEach((patches, cell) => {
      for (const patch of patches) this.patches[patch].push(cell);
    });
  }

  /** @param {number} cell */
  #patchesNear(cell) {
    const corners = this.board.sidesOf(cell).map((side) => this.board.side(side));
    const spill = this.board.upright ? 0.45 : 0.6; // how far a thick or bent wall may pass the corners
    const span = (/** @type {number} */ axis, /** @type {number} */ length) => {
      const values = corners.map((corner) => corner[axis]);
      const reach = [Math.max(0, Math.min(...values) - spill), Math.min(length, Math.max(...values) + spill)];
      return reach.map(patchAt);
    };
    const [[left, right], [top, bottom]] = [span(0, this.board.data.width), span(1, this.board.data.height)];
    const patches = [];
    for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) patches.push(y * this.columns + x);
    return patches;
  }

  /** One of the style sheet's colours. @param {string} name */
  color(name) {
    this.#colors[name] ??= getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
    return this.#colors[name];
  }

  /**
   * The largest cell, in CSS pixels, at which the board fits.
   * @param {number} width @param {number} height @param {number[]} part the width and height to fit, if not all of it
   */
  fitting(width, height, [across, down] = [this.board.data.width, this.board.data.height]) {
    return Math.min(LARGEST_CELL, width / (across + 2 * MARGIN), (height - this.headroom) / (down + 2 * MARGIN));
  }

  /** Set the size of a cell in CSS pixels, and paint everything. @param {number} cell */
  resize(cell) {
    const { width, height } = this.board.data;
    const exact = Math.max(cell * devicePixelRatio, 2);
    const allowed = Math.min(exact, MAX_PIXELS / (Math.max(width, height) + 1));
    const density = allowed / cell;
    this.scale = Math.max(1, Math.floor(allowed));
    this.cell = this.scale / density;
    this.line = Math.max(
      1,
      Math.round(Math.min(this.scale / (this.board.links.tunnels.size ? 12 : 8), 2 + this.scale / 22)),
    );
    const overhang = this.board.data.solid ? 0 : (this.line % 2) / 2; // so that a wall covers whole pixels
    this.inset = Math.ceil(MARGIN * this.scale) + overhang;
    const size = [width, height].map((length) => Math.ceil(length * this.scale + 2 * this.inset));
    for (const pen of [this.base, this.marks]) [pen.canvas.width, pen.canvas.height] = size;
    this.element.style.width = `${size[0] / density}px`;
    this.element.style.height = `${size[1] / density}px`;
    this.element.classList.toggle("blocky", Boolean(this.board.data.solid) && density < devicePixelRatio);
    Object.assign(this.element.dataset, { scale: this.scale, inset: this.inset });
    this.captions.forEach(({ style }, floor) => {
      const [left, top, across] = this.board.links.floors[floor];
      style.left = `${(left + across / 2) * this.cell + this.inset / density}px`;
      style.top = `${top * this.cell}px`;
    });
    this.#colors = {}; // the theme may have changed
    this.repaint();
  }

  /** @param {Iterable<number>} [changed] the cells whose floor or walls changed; all, if not given */
  repaint(changed) {
    /** @type {Set<number>} */
    const patches = new Set();
    for (const cell of changed ?? []) for (const patch of this.patchesOfCell[cell]) patches.add(patch);
    const { width, height } = this.base.canvas;
    if (!changed || patches.size > this.patches.length / 2) {
      return this.#paint(this.patchesOfCell.keys(), 0, 0, width, height);
    }
    const edge = (/** @type {number} */ index) =>
      index ? Math.floor((index * PATCH - 0.5) * this.scale + this.inset) : 0;
    for (const patch of patches) {
      const [x, y] = [patch % this.columns, Math.floor(patch / this.columns)];
      const right = x === this.columns - 1 ? width : edge(x + 1);
      const bottom = patch + this.columns >= this.patches.length ? height : edge(y + 1);
      this.#paint(this.patches[patch], edge(x), edge(y), right - edge(x), bottom - edge(y));
    }
  }

  /** @param {Iterable<number>} cells @param {[number, number, number, number]} box in device pixels */
  #paint(cells, ...box) {
    const pen = this.base;
    pen.save();
    pen.beginPath();
    pen.rect(...box);
    pen.clip();
    pen.clearRect(...box);
    pen.setTransform(this.scale, 0, 0, this.scale, this.inset, this.inset);
    this.painter(this, cells);
    pen.restore();
  }

  clearMarks() {
    this.marks.reset();
    this.marks.setTransform(this.scale, 0, 0, this.scale, this.inset, this.inset);
    this.marks.lineCap = this.marks.lineJoin = "round";
  }

  /** @param {Path2D} path @param {string} color @param {number} width in cells */
  #stroke(path, color, width) {
    this.marks.strokeStyle = this.color(color);
    this.marks.lineWidth = Math.max(width, 1.5 / this.cell);
    this.marks.stroke(path);
  }

  /** A link is marked by a ring at each end, and a dashed line between them. @param {number} wall @param {string} color */
  markWall(wall, color) {
    if (this.board.links.kindOf(wall)) {
      const ends = this.board.ends(wall).map((cell) => this.board.centre(cell));
      for (const end of ends) this.markRing(end, color, 0.3);
      this.marks.setLineDash([0.1, 0.2]);
      this.markLine(ends, color, 0.08);
      return this.marks.setLineDash([]);
    }
    const path = new Path2D();
    this.board.traceSide(path, this.board.faces[wall]);
    this.#stroke(path, "floor", (3.2 * this.line) / this.scale);
    this.#stroke(path, color, (2.2 * this.line) / this.scale);
  }

  /** The line passes under bridges, and breaks off at stairs.
   * @param {number[]} cells @param {string} color @param {number} width in cells */
  markWalk(cells, color, width) {
    const { board } = this;
    const path = new Path2D();
    let first = 0; // of the stretch that is in the open, on one floor
    for (const [index, cell] of cells.entries()) {
      const next = cells[index + 1];
      const crossing = board.crossingBetween(cell, next);
      const goesOn = next !== undefined && board.links.floorOf(cell) === board.links.floorOf(next);
      if (goesOn && crossing === undefined) continue;
      board.traceWalk(path, cells.slice(first, index + 1));
      first = index + 1;
      if (crossing === undefined) continue;
      this.under(crossing, () => this.markLine([board.centre(cell), board.centre(next)], color, width));
    }
    this.#stroke(path, color, width);
  }

  /** Call `mark` with the crossing's bridge clipped out, so that its marks pass under that. @param {number} crossing @param {() => void} mark */
  under(crossing, mark) {
    const [[x, y], half] = [this.board.centre(crossing), HALF_WAY + this.line / this.scale / 2];
    const beside = new Path2D();
    for (const reach of [3, half]) beside.rect(x - reach, y - reach, 2 * reach, 2 * reach);
    this.marks.save();
    this.marks.clip(beside, "evenodd");
    mark();
    this.marks.restore();
  }

  /** Straight from point to point, whatever is between. @param {number[][]} points @param {string} color @param {number} width */
  markLine(points, color, width) {
    const path = new Path2D();
    for (const [x, y] of points) path.lineTo(x, y);
    this.#stroke(path, color, width);
  }

  /** @param {number[]} point @param {string} color @param {number} reach of its arms, in cells */
  markCross([x, y], color, reach) {
    const path = new Path2D(
      `M${x - reach} ${y - reach}L${x + reach} ${y + reach}m0 ${-2 * reach}L${x - reach} ${y + reach}`,
    );
    this.#stroke(path, "floor", reach);
    this.#stroke(path, color, reach / 2);
  }

  /** @param {number[]} point @param {string} color @param {number} radius in cells */
  markDot([x, y], color, radius) {
    this.marks.beginPath();
    this.marks.arc(x, y, radius, 0, 2 * Math.PI);
    this.marks.fillStyle = this.color(color);
    this.marks.fill();
  }

  /** @param {number[]} point @param {string} color @param {number} radius in cells */
  markRing([x, y], color, radius) {
    const path = new Path2D();
    path.arc(x, y, radius, 0, 2 * Math.PI);
    this.#stroke(path, color, 0.1);
  }

  /** @param {number[]} point @param {string} text @param {number} size in cells */
  markText([x, y], text, size, color = "ink") {
    const pen = this.marks;
    pen.save();
    pen.resetTransform();
    pen.font = `600 ${size * this.scale}px system-ui, sans-serif`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.fillStyle = this.color(color);
    pen.fillText(text, x * this.scale + this.inset, (y + size * 0.06) * this.scale + this.inset);
    pen.restore();
  }

  /** Where a pointer is, in cells. @param {{clientX: number, clientY: number}} pointer */
  pointOf({ clientX, clientY }) {
    const box = this.element.getBoundingClientRect();
    const density = this.base.canvas.width / box.width;
    return [clientX - box.left, clientY - box.top].map((offset) => (offset * density - this.inset) / this.scale);
  }

  /** @param {number[]} point */
  cellAt([x, y]) {
    const nearby = x < 0 ? [] : (this.patches[patchAt(y) * this.columns + patchAt(x)] ?? []);
    return nearby.find((cell) => {
      const outline = new Path2D();
      this.board.traceCell(outline, cell);
      return this.base.isPointInPath(outline, x, y);
    });
  }
}

/** @param {HTMLCanvasElement} canvas */
function context(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}
