// The three ways to paint a board: as walls between cells, as cells set apart for a weave, and as tubes.

import { BORDER } from "./board.js";

export const HALF_WAY = 0.3; // half the width of a corridor that is set apart from its neighbours, in cells
const OVERHANG = 0.15; // how far a bridge that is a dead end runs on past its tunnel

/** @typedef {(surface: import("./surface.js").Surface, cells: Iterable<number>) => void} Painter */

/** Paths by the name of their colour. Those of walls are in the order of painting. @returns {Record<string, Path2D>[]} */
const noPaths = () => [{}, { undecided: new Path2D(), frontier: new Path2D(), ink: new Path2D() }];

/** @param {import("./board.js").Board} board @param {string} [look] @returns {Painter} */
export function painterFor(board, look) {
  if (look === "tubes") return asTubes;
  return board.links.tunnels.size ? asWeave : asWalls;
}

/** @type {Painter} */
function asWalls(surface, cells) {
  const { board, looks, base: pen } = surface;
  const { first, sideWalls } = board.data;
  const [floors, walls] = noPaths();
  for (const cell of cells) {
    const floor = looks.cell(cell);
    floors[floor] ??= new Path2D();
    board.traceCell(floors[floor], cell);
    if (board.data.solid) continue;
    for (let side = first[cell]; side < first[cell + 1]; side++) {
      const wall = sideWalls[side];
      const look = wall === BORDER ? !board.gaps.has(side) && "ink" : board.faces[wall] === side && looks.wall(wall);
      if (look) board.traceSide(walls[look], side);
    }
  }
  pen.save();
  const shift = board.upright ? Math.floor(surface.inset) : surface.inset; // floors, too, cover whole pixels
  pen.setTransform(surface.scale, 0, 0, surface.scale, shift, shift);
  pen.fillStyle = surface.color("ink");
  if (board.data.solid) pen.fillRect(0, 0, board.data.width, board.data.height);
  fill(surface, floors);
  pen.restore();
  stroke(surface, walls);
}

/**
 * Each square cell is a smaller room, with a short passage to each side that is open. That leaves space beside a
 * bridge, where the tunnel is seen to go under it.
 * @type {Painter}
 */
function asWeave(surface, cells) {
  const { board, looks, base: pen } = surface;
  const [floors, walls] = noPaths();
  const [ground, shadows] = [new Path2D(), new Path2D()];
  const snapped = (/** @type {number} */ place) => Math.round(place * surface.scale) / surface.scale;
  for (const cell of cells) {
    const [[x, y], floor] = [board.centre(cell), looks.cell(cell)];
    const tunnel = board.links.tunnels.get(cell);
    const isBridge = tunnel !== undefined && !looks.wall(tunnel);
    const paint = (/** @type {string} */ look) => (floors[look] ??= new Path2D());
    board.traceCell(ground, cell);
    const [left, top] = [snapped(x - HALF_WAY), snapped(y - HALF_WAY)];
    paint(floor).rect(left, top, snapped(x + HALF_WAY) - left, snapped(y + HALF_WAY) - top);
    for (const side of board.sidesOf(cell)) {
      const wall = board.data.sideWalls[side];
      const [dx, dy] = board.middle(side).map((place, axis) => 2 * (place - [x, y][axis]));
      /** A point that lies `out` towards this side, and to its left or right. @type {(out: number, hand: number) => [number, number]} */
      const at = (out, hand) => [
        snapped(x + dx * out - dy * hand * HALF_WAY),
        snapped(y + dy * out + dx * hand * HALF_WAY),
      ];
      const strip = (/** @type {Path2D} */ path, /** @type {number} */ from, /** @type {number} */ to) => {
        path.moveTo(...at(from, -1));
        for (const point of [at(to, -1), at(to, 1), at(from, 1)]) path.lineTo(...point);
      };
      const look = wall === BORDER ? !board.gaps.has(side) && "ink" : looks.wall(wall);
      const isAboveTunnel = isBridge && wall === BORDER;
      const overhangs = isBridge && wall !== BORDER && look;
      const [shut, reach] = overhangs ? [HALF_WAY + OVERHANG, HALF_WAY + OVERHANG] : [HALF_WAY, 0.5];
      if (look) line(walls[look], at(shut, -1), at(shut, 1));
      if (look && !isBridge) continue;
      strip(paint(isAboveTunnel ? looks.cell(board.ends(tunnel)[0]) : floor), HALF_WAY, reach);
      if (isAboveTunnel) strip(shadows, HALF_WAY, 0.5);
      for (const hand of [-1, 1]) line(walls.ink, at(HALF_WAY, hand), at(reach, hand));
    }
    // Until a tunnel is decided, dashes show where it would run.
    const pending = tunnel === undefined ? null : looks.wall(tunnel);
    if (tunnel === undefined || !pending || pending === "ink") continue;
    const [dx, dy] = board.centre(board.ends(tunnel)[1]).map((place, axis) => place - [x, y][axis]);
    for (const from of [-0.56, -0.22, 0.1, 0.44]) {
      line(walls[pending], [x + dx * from, y + dy * from], [x + dx * (from + 0.12), y + dy * (from + 0.12)]);
    }
  }
  pen.fillStyle = surface.color("ground");
  pen.fill(ground);
  fill(surface, floors);
  pen.fillStyle = surface.color("shadow");
  pen.fill(shadows);
  stroke(surface, walls);
}

/** A tube is a wide line of ink with a narrower line of floor on it. Bridges are laid last. @type {Painter} */
function asTubes(surface, cells) {
  const { board, looks, base: pen } = surface;
  const [tubes, doorways, shadows, bridges, decks] = Array.from({ length: 5 }, () => new Path2D());
  for (const cell of cells) {
    const centre = board.centre(cell);
    const tunnel = board.links.tunnels.get(cell);
    const isBridge = tunnel !== undefined && !looks.wall(tunnel);
    line(tubes, centre, [centre[0] + 1e-3, centre[1]]); // a cell with no way out is a dot
    for (const side of board.sidesOf(cell)) {
      const [wall, middle] = [board.data.sideWalls[side], board.middle(side)];
      const towards = (/** @type {number} */ share) => centre.map((from, axis) => from + share * (middle[axis] - from));
      const isOpen = wall !== BORDER && !looks.wall(wall);
      if (board.gaps.has(side)) line(doorways, centre, towards(1.3));
      if (isOpen && board.faces[wall] === side) board.traceWalk(tubes, board.ends(wall));
      if (!isBridge) continue;
      line(wall === BORDER ? shadows : bridges, centre, towards(wall === BORDER ? 1 : 2 * OVERHANG));
      if (wall !== BORDER) line(decks, centre, towards(isOpen ? 2 : 2 * OVERHANG));
    }
  }
  const width = 2 * HALF_WAY * pitchOf(board);
  /** @type {(path: Path2D, color: string, lineCap?: CanvasLineCap) => void} */
  const lay = (path, color, lineCap = "round") => {
    const lineWidth = width + ((color === "ink" ? 1 : -1) * surface.line) / surface.scale;
    Object.assign(pen, { strokeStyle: surface.color(color), lineWidth, lineCap, lineJoin: "round" });
    pen.stroke(path);
  };
  for (const color of ["ink", "floor"]) {
    lay(tubes, color);
    lay(doorways, color, "butt");
  }
  const [x0, y0, x1, y1] = board.side(0);
  const clearings = new Path2D(); // floor over the pillar that is left where tubes run all round a corner
  for (const [x, y] of board.data.clearings ?? []) {
    clearings.moveTo(x, y);
    clearings.arc(x, y, Math.min(1, Math.hypot(x1 - x0, y1 - y0)) / 2, 0, 2 * Math.PI);
  }
  fill(surface, { floor: clearings });
  lay(shadows, "shadow", "butt");
  lay(bridges, "ink");
  lay(decks, "floor");
}

/** How far apart two tubes run, in cells. @param {import("./board.js").Board} board */
function pitchOf(board) {
  if (!board.walls) return 1;
  const [[x0, y0], [x1, y1]] = board.ends(0).map((cell) => board.centre(cell));
  return Math.min(1, Math.hypot(x1 - x0, y1 - y0));
}

/** @param {Path2D} path @param {number[]} from @param {number[]} to */
function line(path, [x0, y0], [x1, y1]) {
  path.moveTo(x0, y0);
  path.lineTo(x1, y1);
}

/** @param {import("./surface.js").Surface} surface @param {Record<string, Path2D>} floors */
function fill(surface, floors) {
  for (const look of Object.keys(floors).sort()) {
    surface.base.fillStyle = surface.color(look);
    surface.base.fill(floors[look]);
  }
}

/** @param {import("./surface.js").Surface} surface @param {Record<string, Path2D>} walls */
function stroke(surface, walls) {
  const { base: pen, line: width } = surface;
  pen.lineCap = surface.board.upright ? "square" : "round";
  for (const [look, path] of Object.entries(walls)) {
    // An undecided wall is thinner, so that it differs by more than its colour.
    pen.lineWidth = (look === "undecided" && width > 2 ? width - 2 : width) / surface.scale;
    pen.strokeStyle = surface.color(look);
    pen.stroke(path);
  }
}
