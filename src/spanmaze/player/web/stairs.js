// The signs of stairs. Both ends of a stair have its letter: on a solid sign that points up, and on a hollow one down.

/** @typedef {import("./surface.js").Surface} Surface */

const POINTING_UP = "M0 -0.62L0.5 -0.16V0.46H-0.5V-0.16Z"; // as in drawing/signs.py
const WIDTH = 0.68; // of a sign, in cells
const LEAST = 15; // and in CSS pixels, as long as that is no wider than a cell

/**
 * @param {Surface} surface @param {number} wall @param {string} color
 * @param {boolean} [aside] whether to leave the middle of the cell free
 */
export function markStair(surface, wall, color, aside = false) {
  const { board, marks: pen } = surface;
  const label = board.links.stairs.get(wall) ?? "";
  const width = aside ? 0.36 : Math.max(WIDTH, Math.min(1, LEAST / surface.cell));
  board.ends(wall).forEach((cell, end) => {
    const [x, y] = board.centre(cell).map((place) => place - (aside ? 0.29 : 0));
    const [way, ground, letters] = end ? [-1, "floor", color] : [1, color, "floor"]; // the first end is the lower
    const sign = new Path2D();
    sign.addPath(new Path2D(POINTING_UP), new DOMMatrix([width, 0, 0, way * width, x, y]));
    Object.assign(pen, { fillStyle: surface.color(ground), strokeStyle: surface.color(color), lineWidth: width / 12 });
    pen.fill(sign);
    pen.stroke(sign);
    surface.markText([x, y + 0.06 * way * width], label, (0.76 * width) / Math.sqrt(label.length), letters);
  });
}

/** The signs of all the stairs of a finished maze. @param {Surface} surface */
export function markStairs(surface) {
  for (const wall of surface.board.links.stairs.keys()) markStair(surface, wall, "ink");
}
