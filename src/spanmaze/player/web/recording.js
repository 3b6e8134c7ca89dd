// Frames, and the state of the walls, cells and counters at each. Generators and solvers each fill one in their way.

import { Journal } from "./journal.js";

/**
 * @typedef {object} Step everything that happens to one wall
 * @property {number} wall
 * @property {boolean} opened
 * @property {number[][]} finds the path of each find, from its cell to the root
 * @property {number[]} compressed cells that a find pointed straight at the root
 * @property {number} linked the root that went under another, or -1
 */

/** @typedef {{cells: number, walls: number, ends: (wall: number) => number[], links?: import("./links.js").Links}} Graph */
/** @typedef {{cell: number, before: Path} | null} Path a walk or a stack, as a linked list that frames can share */

/**
 * @typedef {object} Frame
 * @property {string} beat "start", "done", or one of those that each timeline lists
 * @property {Step | null} step
 * @property {Path} path
 * @property {number} reached the cell that a growing tree took in last, or that a solver is at; or -1
 * @property {number} position in the journal
 */

export class Recording {
  /** @type {Frame[]} */
  frames = [];
  #names;

  /**
   * @param {Graph} graph @param {import("./types.js").RunData} run
   * @param {string[]} counters @param {number} spare how many more slots the journal must have
   */
  constructor(graph, { algorithm, name, story, ending }, counters, spare = 0) {
    this.graph = graph;
    this.algorithm = algorithm;
    this.name = name;
    this.story = story;
    this.ending = ending;
    this.#names = counters;
    this.journal = new Journal(graph.walls + graph.cells + counters.length + spare);
    this.walls = this.journal.part(graph.walls);
    this.cells = this.journal.part(graph.cells);
    this.counters = this.journal.part(counters.length);
  }

  /** @param {string} name */
  count(name) {
    return this.counters[this.#names.indexOf(name)];
  }

  /** @protected @param {string} name @param {number} amount */
  add(name, amount) {
    this.journal.set(this.counters, this.#names.indexOf(name), this.count(name) + amount);
  }

  /** Go to a frame. @param {Frame} frame @returns {Set<number>} the cells that may look different */
  seek(frame) {
    const { walls, cells } = this.graph;
    /** @type {Set<number>} */
    const changed = new Set();
    this.journal.seek(frame.position, (slot) => {
      if (slot < walls) for (const cell of this.graph.ends(slot)) changed.add(cell);
      else if (slot < walls + cells) changed.add(slot - walls);
    });
    return changed;
  }
}

/** The most cells of a path that are drawn while frames pass quickly. */
export const LONGEST_LINE = 2000;

/** The cells of a path, from its head. @param {Path} path @param {number} most */
export function cellsOf(path, most = Infinity) {
  const cells = [];
  for (let link = path; link && cells.length < most; link = link.before) cells.push(link.cell);
  return cells;
}
