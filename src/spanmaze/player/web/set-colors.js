// A colour for each set of two cells or more. At a merge the larger set keeps its own, so that little changes.

const SET_COLORS = 10; // --set0 to --set9 in base.css

export class SetColors {
  #inUse = Array(SET_COLORS).fill(0);

  /** @param {number} cells */
  constructor(cells) {
    /** By root. */
    this.sets = Array.from({ length: cells }, (_, cell) => ({ members: [cell], color: -1 }));
  }

  /** @param {number} child @param {number} root @param {(cell: number, color: number) => void} paint */
  merge(child, root, paint) {
    const [large, small] = [this.sets[root], this.sets[child]].sort((a, b) => b.members.length - a.members.length);
    if (small.color >= 0) this.#inUse[small.color]--;
    if (large.color < 0) {
      large.color = this.#inUse.indexOf(Math.min(...this.#inUse));
      this.#inUse[large.color]++;
      paint(large.members[0], large.color);
    }
    for (const cell of small.members) {
      large.members.push(cell);
      paint(cell, large.color);
    }
    this.sets[root] = large;
  }
}
