// A board of any shape: who is next to whom, and how to trace its cells and walls.

import { Links } from "./links.js";

export const BORDER = -1;

export class Board {
  /** @param {import("./types.js").BoardData} data */
  constructor(data) {
    this.data = data;
    this.cells = data.first.length - 1;
    this.walls = data.ends.length / 2;
    this.gaps = new Set(data.gaps);
    this.links = new Links(data);
    /** One of each wall's two faces. A stair has none. */
    this.faces = new Int32Array(this.walls);
    /** Whether every side is horizontal or vertical, so that lines can sit on whole pixels. */
    this.upright = true;
    /** Whether the cells lie in rings round the middle of each floor. */
    this.ringed = false;
    data.sideWalls.forEach((wall, side) => {
      if (wall !== BORDER) this.faces[wall] = side;
      const [x0, y0, x1, y1, radius] = this.side(side);
      if (radius || (x0 !== x1 && y0 !== y1)) this.upright = false;
      if (radius) this.ringed = true;
    });
  }

  /** @param {number} side @returns {number[]} x0, y0, x1, y1, radius */
  side(side) {
    return this.data.sides.slice(5 * side, 5 * side + 5);
  }

  /** @param {number} cell */
  sidesOf(cell) {
    const sides = [];
    for (let side = this.data.first[cell]; side < this.data.first[cell + 1]; side++) sides.push(side);
    return sides;
  }

  /** @param {number} cell */
  centre(cell) {
    return this.data.centres.slice(2 * cell, 2 * cell + 2);
  }

  /** @param {number} side */
  middle(side) {
    const [x0, y0, x1, y1, radius] = this.side(side);
    const [x, y] = [(x0 + x1) / 2, (y0 + y1) / 2];
    if (!radius) return [x, y];
    const [cx, cy] = arcCentre(x0, y0, x1, y1, radius);
    const stretch = Math.abs(radius) / Math.hypot(x - cx, y - cy);
    return [cx + (x - cx) * stretch, cy + (y - cy) * stretch];
  }

  /** @param {number} wall */
  ends(wall) {
    return this.data.ends.slice(2 * wall, 2 * wall + 2);
  }

  /** The cell on the other side of a wall. @param {number} wall @param {number} cell */
  across(wall, cell) {
    return this.data.ends[2 * wall] + this.data.ends[2 * wall + 1] - cell;
  }

  /** Where a mark on a wall goes. A stair's is beside the middle of its lower cell. @param {number} wall */
  spotOf(wall) {
    if (!this.links.stairs.has(wall)) return this.middle(this.faces[wall]);
    return this.centre(this.ends(wall)[0]).map((place) => place + 0.25);
  }

  /** The crossing that a move passes under, if it goes through a tunnel. @param {number} from @param {number} to */
  crossingBetween(from, to) {
    if (!this.links.tunnels.size) return undefined;
    const walls = this.sidesOf(from).map((side) => this.data.sideWalls[side]);
    return this.links.crossings.get(walls.find((wall) => wall !== BORDER && this.across(wall, from) === to) ?? BORDER);
  }

  /** The cells one step from `cell`. @param {number} cell @param {(wall: number) => boolean} isOpen */
  neighbours(cell, isOpen) {
    return this.sidesOf(cell)
      .map((side) => this.data.sideWalls[side])
      .concat(this.links.stairsAt(cell))
      .filter((wall) => wall !== BORDER && isOpen(wall))
      .map((wall) => this.across(wall, cell));
  }

  /** @param {CanvasPath} path @param {number} side @param {boolean} lift whether to move to its beginning first */
  traceSide(path, side, lift = true) {
    const { sides } = this.data;
    const at = 5 * side;
    if (lift) path.moveTo(sides[at], sides[at + 1]);
    if (!sides[at + 4]) return path.lineTo(sides[at + 2], sides[at + 3]);
    const [x0, y0, x1, y1, radius] = this.side(side);
    const [x, y] = arcCentre(x0, y0, x1, y1, radius);
    path.arc(x, y, Math.abs(radius), Math.atan2(y0 - y, x0 - x), Math.atan2(y1 - y, x1 - x), radius < 0);
  }

  /** @param {CanvasPath} path @param {number} cell */
  traceCell(path, cell) {
    const { first, sides } = this.data;
    if (this.upright && first[cell + 1] - first[cell] === 4) {
      const at = 5 * first[cell]; // the first and third sides begin at opposite corners
      const [x, y] = [Math.min(sides[at], sides[at + 10]), Math.min(sides[at + 1], sides[at + 11])];
      return path.rect(x, y, Math.abs(sides[at + 10] - sides[at]), Math.abs(sides[at + 11] - sides[at + 1]));
    }
    for (let side = first[cell]; side < first[cell + 1]; side++) this.traceSide(path, side, side === first[cell]);
  }

  /** A line through cells of one floor. @param {CanvasPath} path @param {number[]} cells */
  traceWalk(path, cells) {
    const centres = cells.map((cell) => this.centre(cell));
    if (!cells.length) return;
    path.moveTo(centres[0][0], centres[0][1]);
    if (this.ringed) traceRings(path, centres, this.links.middleOfFloor(cells[0]));
    else for (const [x, y] of centres) path.lineTo(x, y);
  }
}

/**
 * Trace a walk on a round board: arcs along each ring, and between rings a straight line through their doorway.
 * @param {CanvasPath} path @param {number[][]} centres @param {number[]} hub the middle of the rings
 */
function traceRings(path, centres, [hubX, hubY]) {
  const stops = centres.map(([x, y]) => ({
    radius: Math.hypot(x - hubX, y - hubY),
    angle: Math.atan2(y - hubY, x - hubX),
  }));
  let from = stops[0].angle;
  stops.forEach((here, index) => {
    const next = stops[index + 1] ?? here;
    const to = next.radius < here.radius - 0.5 ? here.angle : next.angle;
    const turn = Math.atan2(Math.sin(to - from), Math.cos(to - from)); // the shorter way round
    path.arc(hubX, hubY, here.radius, from, from + turn, turn < 0);
    from = to;
  });
}

/** @param {number} x0 @param {number} y0 @param {number} x1 @param {number} y1 @param {number} radius */
function arcCentre(x0, y0, x1, y1, radius) {
  const chord = Math.hypot(x1 - x0, y1 - y0);
  const depth = (Math.sign(radius) * Math.sqrt(Math.max(0, radius ** 2 - chord ** 2 / 4))) / chord;
  return [(x0 + x1) / 2 - (y1 - y0) * depth, (y0 + y1) / 2 + (x1 - x0) * depth];
}

/**
 * The cells of a shortest walk, both ends included, or none if it takes more than `limit` moves.
 * @param {(cell: number) => number[]} neighbours @param {number} from @param {number} to
 */
export function walkBetween(neighbours, from, to, limit = Infinity) {
  const before = new Map([[to, to]]);
  let ring = [to];
  for (let moves = 0; moves < limit && ring.length && !before.has(from); moves++) {
    ring = ring.flatMap((cell) => neighbours(cell).filter((next) => !before.has(next) && before.set(next, cell)));
  }
  if (!before.has(from)) return [];
  const cells = [from];
  while (cells.at(-1) !== to) cells.push(before.get(cells[cells.length - 1]) ?? to);
  return cells;
}
