// A board's tunnels and stairs. Each is a wall like any other, but between two cells that share no side.

export class Links {
  /** @type {Map<number, number[]>} the stairs that may begin in a cell, as walls */
  #stairsAt = new Map();

  /** @param {import("./types.js").BoardData} data */
  constructor({ ends, first, width, height, tunnels = [], stairs = [], floors = [[0, 0, width, height]] }) {
    /** The crossing above each tunnel. */
    this.crossings = new Map(tunnels);
    /** The tunnel under each crossing. */
    this.tunnels = new Map(tunnels.map(([wall, crossing]) => [crossing, wall]));
    /** The letter of each stair. */
    this.stairs = new Map(stairs);
    /** The left, top, width and height of each floor. */
    this.floors = floors;
    this.cellsPerFloor = (first.length - 1) / floors.length;
    for (const [wall] of stairs) {
      for (const cell of ends.slice(2 * wall, 2 * wall + 2)) this.#stairsAt.set(cell, [...this.stairsAt(cell), wall]);
    }
  }

  /** @param {number} cell */
  stairsAt(cell) {
    return this.#stairsAt.get(cell) ?? [];
  }

  /** Counted from 0. @param {number} cell */
  floorOf(cell) {
    return Math.floor(cell / this.cellsPerFloor);
  }

  /** The middle of the floor that a cell is on. @param {number} cell */
  middleOfFloor(cell) {
    const [left, top, width, height] = this.floors[this.floorOf(cell)];
    return [left + width / 2, top + height / 2];
  }

  /** Which of "tunnel" and "stair" the board has. */
  get kinds() {
    return [...(this.tunnels.size ? ["tunnel"] : []), ...(this.stairs.size ? ["stair"] : [])];
  }

  /** @param {number} wall */
  kindOf(wall) {
    return this.crossings.has(wall) ? "tunnel" : this.stairs.has(wall) ? "stair" : null;
  }
}
