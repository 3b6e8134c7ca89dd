// A player's walk through a maze. It moves only between neighbours with no wall between them.

import { exitsFor } from "./arrows.js";
import { walkBetween } from "./board.js";

export class Walk {
  moves = 0;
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

  /** Move to a neighbour. Stepping onto the trail cuts it back to there. @param {number} cell */
  #step(cell) {
    if (this.won) return;
    const earlier = this.trail.lastIndexOf(cell);
    if (earlier < 0) this.trail.push(cell);
    else this.trail.length = earlier + 1;
    this.#entered.set(cell, ++this.moves);
  }

  /** Walk to `cell`, if corridors lead there within `limit` moves. @param {number} cell @param {number} limit */
  approach(cell, limit) {
    for (const next of walkBetween((from) => this.exits(from), this.cell, cell, limit).slice(1)) this.#step(next);
  }

  /** Back up along the trail, if `cell` is on it. @param {number} cell */
  backTo(cell) {
    const earlier = this.trail.indexOf(cell);
    while (earlier >= 0 && !this.won && this.cell !== cell) this.#step(this.trail[this.trail.length - 2]);
  }

  /**
   * Take the exit that a key means. Of two that share it, take the one less lately visited, so that four arrows
   * reach every cell.
   * @param {number[]} direction @param {boolean} run whether to go on to the next junction
   */
  head(direction, run) {
    const [x, y] = this.board.centre(this.cell);
    const exits = this.exits(this.cell).map((cell) => {
      const [toX, toY] = this.board.centre(cell);
      return { cell, way: [toX - x, toY - y], back: cell === this.trail.at(-2) };
    });
    const entered = (/** @type {number} */ cell) => this.#entered.get(cell) ?? -1;
    const [best] = exitsFor(direction, exits).sort((a, b) => entered(a.cell) - entered(b.cell));
    const origin = this.cell;
    for (let ahead = best ? [best.cell] : []; ahead.length === 1 && !this.won; ) {
      const from = this.cell;
      this.#step(ahead[0]);
      ahead = run && this.cell !== origin ? this.exits(this.cell).filter((cell) => cell !== from) : [];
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
