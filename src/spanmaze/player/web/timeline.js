// A trace cut into frames, with the state at each. It decides nothing: it only applies what Python recorded.

import { Journal } from "./journal.js";
import { SetColors } from "./set-colors.js";

// The kinds of event, as in graphs/trace.py.
const [LOOK, OPEN, KEEP, REACH, FRONTIER, FIND, COMPRESS, LINK, RANK, WALK, ERASE, BACK] = Array(12).keys();

export const Wall = { UNSEEN: 0, SEEN: 1, FRONTIER: 2, OPEN: 3, KEPT: 4 };
export const Cell = { BARE: 0, REACHED: 1, ON_PATH: 2, FIRST_SET: 3 };
const COUNTERS = ["looked", "removed", "kept", "sets", "frontier", "steps", "erased", "depth", "backs"];

/**
 * @typedef {object} Step everything that happens to one wall
 * @property {number} wall
 * @property {boolean} opened
 * @property {number[][]} finds the path of each find, from its cell to the root
 * @property {number[]} compressed cells that a find pointed straight at the root
 * @property {number} linked the root that went under another, or -1
 */

/** @typedef {{cells: number, walls: number, ends: (wall: number) => number[]}} Graph */
/** @typedef {{cell: number, before: Path} | null} Path a walk or a stack, from its head; frames share their tails */

/**
 * @typedef {object} Frame
 * @property {string} beat "start" or "done"; for a wall "look", "find", "open", "keep" or "grow";
 *   for a path "begin", "walk", "loop", "erase", "meet" or "back"; "again" when a tree begins in another component
 * @property {Step | null} step
 * @property {Path} path
 * @property {number} reached the cell that a growing tree took in last, or -1
 * @property {number} position in the journal
 */

export class Timeline {
  /** @type {Frame[]} */
  frames = [];
  /** @type {Step | null} */
  #step = null;
  #beat = "start";
  #reached = -1;
  /** @type {Path} */
  #path = null;

  /** @param {Graph} graph @param {import("./types.js").RunData} run */
  constructor(graph, { algorithm, story, events }) {
    this.graph = graph;
    this.algorithm = algorithm;
    this.story = story;
    this.journal = new Journal(graph.walls + 3 * graph.cells + COUNTERS.length);
    this.walls = this.journal.part(graph.walls);
    this.cells = this.journal.part(graph.cells);
    this.parents = this.journal.part(graph.cells);
    this.ranks = this.journal.part(graph.cells);
    this.counters = this.journal.part(COUNTERS.length);
    this.parents.set([...this.parents.keys()]);
    this.counters[COUNTERS.indexOf("sets")] = graph.cells;
    this.setColors = new SetColors(graph.cells);

    for (let at = 0; at < events.length; at += 3) this.#apply(events[at], events[at + 1], events[at + 2]);
    this.#cut("done");
    this.#step = null;
    this.#cut("");
  }

  /** @param {string} name */
  count(name) {
    return this.counters[COUNTERS.indexOf(name)];
  }

  /** Go to a frame. @param {Frame} frame @returns {Set<number>} the cells that may look different */
  seek(frame) {
    const { walls, cells } = this.graph;
    /** @type {Set<number>} */
    const changed = new Set();
    this.journal.seek(frame.position, (slot) => {
      if (slot < walls) changed.add(this.graph.ends(slot)[0]);
      else if (slot < walls + cells) changed.add(slot - walls);
    });
    return changed;
  }

  /** Finish the current frame, and begin one with this beat. @param {string} beat */
  #cut(beat) {
    const { position } = this.journal;
    this.frames.push({ beat: this.#beat, step: this.#step, path: this.#path, reached: this.#reached, position });
    this.#beat = beat;
  }

  /** @param {string} name @param {number} amount */
  #count(name, amount) {
    this.journal.set(this.counters, COUNTERS.indexOf(name), this.count(name) + amount);
  }

  /** @param {number} wall @param {number} state */
  #setWall(wall, state) {
    if (this.walls[wall] === state) return; // an edge from a node to itself is reported twice
    if (this.walls[wall] === Wall.UNSEEN) this.#count("looked", 1);
    this.#count("frontier", Number(state === Wall.FRONTIER) - Number(this.walls[wall] === Wall.FRONTIER));
    if (state === Wall.OPEN) this.#count("removed", 1);
    if (state === Wall.KEPT) this.#count("kept", 1);
    this.journal.set(this.walls, wall, state);
  }

  /** Begin a frame that is about the path, and no wall. @param {string} beat */
  #cutForPath(beat) {
    this.#cut(beat);
    this.#step = null;
  }

  /** @param {number} cell */
  #push(cell) {
    this.#path = { cell, before: this.#path };
    this.journal.set(this.cells, cell, Cell.ON_PATH);
    this.#count("depth", 1);
  }

  /** @param {number} cell the path's head @param {number} state what becomes of it */
  #pop(cell, state) {
    this.#path = this.#path?.before ?? null;
    this.journal.set(this.cells, cell, state);
    this.#count("depth", -1);
  }

  /** Add a frame in which the walk runs into `cell`, which is on the walk already or in the tree.
   * @param {number} cell @param {string} beat @param {string} next */
  #touch(cell, beat, next) {
    const before = this.#path;
    this.#cutForPath(beat);
    this.#count("steps", 1);
    this.#path = { cell, before };
    this.#cut(next);
    this.#path = before;
  }

  /** @param {number} cell */
  #walk(cell) {
    if (this.cells[cell] === Cell.ON_PATH) return this.#touch(cell, "loop", "erase");
    this.#cutForPath(this.#path ? "walk" : "begin");
    if (this.#path) this.#count("steps", 1);
    this.#push(cell);
  }

  /** @param {number} cell */
  #reach(cell) {
    if (this.#reached >= 0 && this.#beat !== "open") this.#cutForPath("again");
    this.#reached = cell;
    if (this.story.holds === "stack") this.#push(cell);
    else if (this.#path) this.#pop(cell, Cell.REACHED);
    else this.journal.set(this.cells, cell, Cell.REACHED);
  }

  /** Apply one event. A wall takes three frames (look, then find or grow, and its fate), so that panes keep in step.
   * @param {number} kind @param {number} subject @param {number} detail */
  #apply(kind, subject, detail) {
    const step = this.#step;
    if (kind === LOOK) {
      if (this.#path && this.story.holds !== "stack" && !step) {
        const [a, b] = this.graph.ends(subject);
        this.#touch(a + b - this.#path.cell, "meet", "look");
      } else this.#cut("look");
      this.#step = { wall: subject, opened: false, finds: [], compressed: [], linked: -1 };
      if (this.walls[subject] === Wall.UNSEEN) this.#setWall(subject, Wall.SEEN);
      if (this.story.holds === "sets") this.#cut("find");
      this.#cut("keep");
    } else if (kind === OPEN && step) {
      step.opened = true;
      this.#beat = "open";
      this.#setWall(subject, Wall.OPEN);
    } else if (kind === KEEP) this.#setWall(subject, Wall.KEPT);
    else if (kind === FRONTIER) this.#setWall(subject, Wall.FRONTIER);
    else if (kind === REACH) {
      this.#reach(subject);
      if (this.#beat === "open") this.#cut("grow");
    } else if (kind === WALK) this.#walk(subject);
    else if (kind === ERASE) {
      this.#pop(subject, Cell.BARE);
      this.#count("erased", 1);
    } else if (kind === BACK) {
      this.#cutForPath("back");
      this.#pop(subject, Cell.REACHED);
      this.#count("backs", 1);
    } else if (kind === FIND) {
      const path = [subject];
      for (let cell = subject; cell !== detail; cell = this.parents[cell]) path.push(this.parents[cell]);
      step?.finds.push(path);
    } else if (kind === COMPRESS) {
      step?.compressed.push(subject);
      this.journal.set(this.parents, subject, detail);
    } else if (kind === LINK && step) {
      step.linked = subject;
      this.journal.set(this.parents, subject, detail);
      this.#count("sets", -1);
      this.setColors.merge(subject, detail, (cell, color) =>
        this.journal.set(this.cells, cell, Cell.FIRST_SET + color),
      );
    } else if (kind === RANK) this.journal.set(this.ranks, subject, detail);
  }
}
