// An array of numbers that records every change, so that changes can be undone and redone.

export class Journal {
  /** @type {number[]} slot, old value and new value of each change */
  #changes = [];
  #used = 0;
  /** How many changes are in force. */
  position = 0;

  /** @param {number} slots */
  constructor(slots) {
    this.values = new Int32Array(slots);
  }

  /** The next `count` unused slots, as a view of `values`. @param {number} count */
  part(count) {
    this.#used += count;
    return this.values.subarray(this.#used - count, this.#used);
  }

  /** @param {Int32Array} part @param {number} index @param {number} value */
  set(part, index, value) {
    const slot = part.byteOffset / part.BYTES_PER_ELEMENT + index;
    if (this.values[slot] === value) return;
    this.#changes.push(slot, this.values[slot], value);
    this.values[slot] = value;
    this.position++;
  }

  /** Redo or undo changes. @param {number} position @param {(slot: number) => void} touched */
  seek(position, touched) {
    while (this.position !== position) {
      const forwards = this.position < position;
      const at = 3 * (forwards ? this.position++ : --this.position);
      this.values[this.#changes[at]] = this.#changes[at + (forwards ? 2 : 1)];
      touched(this.#changes[at]);
    }
  }
}
