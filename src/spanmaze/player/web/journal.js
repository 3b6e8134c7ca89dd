// Numbers with a history: every change is written down, so that any earlier or later state is a short walk away.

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

  /** Set some slots aside. @param {number} count @returns {number} the first of them */
  reserve(count) {
    this.#used += count;
    return this.#used - count;
  }

  /** @param {number} slot @param {number} value */
  set(slot, value) {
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
