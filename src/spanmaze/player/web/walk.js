// A player's walk through a maze. It moves only between neighbours with no wall between them.

import { exitsFor } from "./arrows.js";
import { walkBetween } from "./board.js";

export class Walk {
  moves = 0;
  /** The cell that the latest move left. */
  previous = -1;
  /** @type {Map<number, number>} when each cell was last entered */
  #entered = new Map();

  /** @param {import("./unpack.js").Maze} maze */
  constructor({ board, isOpen, toGoal }) {
    this.board = board;
    this.isOpen = isOpen;
    this.toGoal = toGoal;
    /** From the start to where the player stands, without detours. */
    this.trail = [board.data.start];
    this.#entered.set(board.data.start, 0);
  }

  get cell() {
    return this.trail[this.trail.length - 1];
  }

  get won() {
    return this.toGoal[this.cell] === 0;
  }

  /** @param {number} cell */
  exits(cell) {
    return this.board.neighbours(cell, this.isOpen);
  }

  /** The exits that need no stair. @param {number} cell */
  #levelExits(cell) {
    const { links } = this.board;
    return this.exits(cell).filter((next) => links.floorOf(next) === links.floorOf(cell));
  }

  /** The stairs where the player stands, as walls. One to a cell less lately visited comes first. */
  get stairs() {
    const { board, cell } = this;
    const stairs = board.links.stairsAt(cell);
    return stairs.toSorted((a, b) => this.#enteredAt(board.across(a, cell)) - this.#enteredAt(board.across(b, cell)));
  }

  /** @param {number} cell */
  #enteredAt(cell) {
    return this.#entered.get(cell) ?? -1;
  }

  /** Take a stair from here, if there is one. */
  climb(stair = this.stairs.at(0)) {
    if (stair !== undefined) this.#step(this.board.across(stair, this.cell));
  }

  /** Move to a neighbour. Stepping onto the trail cuts it back to there. @param {number} cell */
  #step(cell) {
    if (this.won) return;
    this.previous = this.cell;
    const earlier = this.trail.lastIndexOf(cell);
    if (earlier < 0) this.trail.push(cell);
    else this.trail.length = earlier + 1;
    this.#entered.set(cell, ++this.moves);
  }

  /** Walk to `cell`, if this floor's corridors lead there within `limit` moves. @param {number} cell @param {number} limit */
  approach(cell, limit) {
    if (this.#isAtMouthUnder(cell)) return;
    for (const next of walkBetween((from) => this.#levelExits(from), this.cell, cell, limit).slice(1)) this.#step(next);
  }

  /** Whether the player is at the mouth of a tunnel under `cell`. A pointer there means the tunnel, not the bridge.
   * @param {number} cell */
  #isAtMouthUnder(cell) {
    const tunnel = this.board.links.tunnels.get(cell);
    return tunnel !== undefined && this.isOpen(tunnel) && this.board.ends(tunnel).includes(this.cell);
  }

  /** Back up along the trail, if `cell` is on it. @param {number} cell */
  backTo(cell) {
    const earlier = this.trail.indexOf(cell);
    while (earlier >= 0 && !this.won && this.cell !== cell) this.#step(this.trail[this.trail.length - 2]);
  }

  /**
   * Take the exit that a key means. Of two that share it, take the one less lately visited, so that four arrows
   * reach every cell.
   * @param {number[]} direction @param {boolean} run whether to go on to the next junction or stair
   */
  head(direction, run) {
    const [x, y] = this.board.centre(this.cell);
    const exits = this.#levelExits(this.cell).map((cell) => {
      const [toX, toY] = this.board.centre(cell);
      return { cell, way: [toX - x, toY - y], back: cell === this.trail.at(-2) };
    });
    const [best] = exitsFor(direction, exits).sort((a, b) => this.#enteredAt(a.cell) - this.#enteredAt(b.cell));
    const origin = this.cell;
    for (let ahead = best ? [best.cell] : []; ahead.length === 1 && !this.won; ) {
      const from = this.cell;
      this.#step(ahead[0]);
      const runsOn = run && this.cell !== origin && !this.stairs.length;
      ahead = runsOn ? this.exits(this.cell).filter((cell) => cell !== from) : [];
    }
  }

  /** The best way on from `cell`, down the distances to the goal. @param {number} cell */
  wayFrom(cell, limit = Infinity) {
    const { toGoal } = this;
    const way = [cell];
    for (let here = cell; toGoal[here] > 0 && way.length <= limit; way.push(here)) {
      const nearer = toGoal[here] - 1;
      [here] = this.exits(here).filter((next) => toGoal[next] === nearer);
    }
    return way;
  }
}
