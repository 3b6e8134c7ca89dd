// A generator's trace cut into frames. It decides nothing: it only applies what Python recorded.
//
// The beats: for a wall "look", "find", "compress" if the finds moved a pointer, "open", "keep" or "grow", or "cycle"
// if removing it closes a loop; for a path "begin", "walk", "loop", "erase", "meet" or "back"; for a round "pick" and
// "sweep"; "again" when a tree begins in another component.

import { Kind } from "./events.js";
import { Recording } from "./recording.js";
import { SetColors } from "./set-colors.js";

const { LOOK, OPEN, KEEP, REACH, FRONTIER, FIND, COMPRESS, LINK, RANK, WALK, ERASE, BACK } = Kind;

export const Wall = { UNSEEN: 0, SEEN: 1, FRONTIER: 2, OPEN: 3, KEPT: 4 };
export const Cell = { BARE: 0, REACHED: 1, ON_PATH: 2, CUT_OFF: 3, FIRST_SET: 4 };
const COUNTERS = "looked removed kept sets frontier steps erased depth backs round loops lost".split(" ");

/** @typedef {import("./recording.js").Step} Step */
/** @typedef {import("./recording.js").Path} Path */
/** @typedef {import("./recording.js").Frame} Frame */

/** The wall that a frame is looking at and has not yet decided; -1 if there is none. @param {Frame} frame */
export const wallInHand = ({ beat, step }) => (step && ["look", "find", "compress"].includes(beat) ? step.wall : -1);

export class Timeline extends Recording {
  /** @type {number[]} each wall whose removal closed a loop, in order */
  loops = [];
  /** @type {Step | null} */
  #step = null;
  #beat = "start";
  #reached = -1;
  /** @type {Path} */
  #path = null;

  /** @param {import("./recording.js").Graph} graph @param {import("./types.js").RunData} run */
  constructor(graph, run) {
    super(graph, run, COUNTERS, 2 * graph.cells);
    this.parents = this.journal.part(graph.cells);
    this.ranks = this.journal.part(graph.cells);
    this.parents.set([...this.parents.keys()]);
    this.counters[COUNTERS.indexOf("sets")] = graph.cells;
    this.setColors = new SetColors(graph.cells);

    const { events } = run;
    for (let at = 0; at < events.length; at += 3) this.#apply(events[at], events[at + 1], events[at + 2]);
    this.#finish();
    this.#cut("");
  }

  /** Finish the current frame, and begin one with this beat. @param {string} beat */
  #cut(beat) {
    const { position } = this.journal;
    this.frames.push({ beat: this.#beat, step: this.#step, path: this.#path, reached: this.#reached, position });
    this.#beat = beat;
  }

  /** Begin the last frame. An algorithm need not mention the walls that it leaves standing. */
  #finish() {
    if (this.#beat === "done") return;
    this.#cutForPath("done");
    this.walls.forEach((state, wall) => {
      if (state < Wall.OPEN) this.#setWall(wall, Wall.KEPT);
    });
    if (this.ending?.kind !== "flawed") return;
    // One calm colour for all, so that the flaws stand out.
    for (const cell of this.cells.keys()) this.journal.set(this.cells, cell, Cell.REACHED);
  }

  /** @param {number} wall @param {number} state */
  #setWall(wall, state) {
    if (this.walls[wall] === state) return; // an edge from a node to itself is reported twice
    if (this.walls[wall] === Wall.UNSEEN) this.add("looked", 1);
    this.add("frontier", Number(state === Wall.FRONTIER) - Number(this.walls[wall] === Wall.FRONTIER));
    if (state === Wall.OPEN) this.add("removed", 1);
    if (state === Wall.KEPT) this.add("kept", 1);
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
    this.add("depth", 1);
  }

  /** @param {number} cell the path's head @param {number} state what becomes of it */
  #pop(cell, state) {
    this.#path = this.#path?.before ?? null;
    this.journal.set(this.cells, cell, state);
    this.add("depth", -1);
  }

  /** Add a frame in which the walk runs into `cell`, which is on the walk already or in the tree.
   * @param {number} cell @param {string} beat @param {string} next */
  #touch(cell, beat, next) {
    const before = this.#path;
    this.#cutForPath(beat);
    this.add("steps", 1);
    this.#path = { cell, before };
    this.#cut(next);
    this.#path = before;
  }

  /** @param {number} cell */
  #walk(cell) {
    if (this.cells[cell] === Cell.ON_PATH) return this.#touch(cell, "loop", "erase");
    this.#cutForPath(this.#path ? "walk" : "begin");
    if (this.#path) this.add("steps", 1);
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

  /** Begin the frames of one wall. A decision takes three (look, then find or grow, and its fate), so that panes keep
   * in step. Where the story shows no decisions, the wall has only the frame in which it goes. @param {number} wall */
  #look(wall) {
    const { holds, pace } = this.story;
    if (this.#path && holds !== "stack" && !this.#step) {
      const [a, b] = this.graph.ends(wall);
      this.#touch(a + b - this.#path.cell, "meet", "look");
    } else this.#cut("look");
    this.#step = { wall, opened: false, finds: [], compressed: [], linked: -1 };
    if (pace !== "decisions") return;
    if (this.walls[wall] === Wall.UNSEEN) this.#setWall(wall, Wall.SEEN);
    if (holds === "sets") this.#cut("find");
    this.#cut("keep");
  }

  /** @param {number} kind @param {number} subject @param {number} detail */
  #apply(kind, subject, detail) {
    const step = this.#step;
    if (this.#beat === "compress" && kind !== FIND && kind !== COMPRESS) this.#cut("keep");
    if (kind === LOOK) this.#look(subject);
    else if (kind === OPEN && step) {
      step.opened = true;
      this.#beat = "open";
      this.#setWall(subject, Wall.OPEN);
    } else if (kind === KEEP) {
      if (this.story.pace === "rounds" && this.#beat !== "sweep") this.#cutForPath("sweep");
      this.#setWall(subject, Wall.KEPT);
    } else if (kind === Kind.ROUND) {
      this.#cutForPath("pick");
      this.add("round", 1);
    } else if (kind === Kind.LOOP) {
      this.#beat = "cycle";
      this.loops.push(subject);
      this.add("loops", 1);
    } else if (kind === Kind.CUT_OFF) {
      this.#finish();
      this.journal.set(this.cells, subject, Cell.CUT_OFF);
      this.add("lost", 1);
    } else if (kind === FRONTIER || kind === Kind.PICK) this.#setWall(subject, Wall.FRONTIER);
    else if (kind === REACH) {
      this.#reach(subject);
      if (this.#beat === "open") this.#cut("grow");
    } else if (kind === WALK) this.#walk(subject);
    else if (kind === ERASE) {
      this.#pop(subject, Cell.BARE);
      this.add("erased", 1);
    } else if (kind === BACK) {
      this.#cutForPath("back");
      this.#pop(subject, Cell.REACHED);
      this.add("backs", 1);
    } else if (kind === FIND) {
      const path = [subject];
      for (let cell = subject; cell !== detail; cell = this.parents[cell]) path.push(this.parents[cell]);
      step?.finds.push(path);
    } else if (kind === COMPRESS) {
      if (this.#beat === "keep") this.#beat = "compress"; // a frame of its own, before the wall's fate
      step?.compressed.push(subject);
      this.journal.set(this.parents, subject, detail);
    } else if (kind === LINK && step) {
      step.linked = subject;
      this.journal.set(this.parents, subject, detail);
      this.add("sets", -1);
      this.setColors.merge(subject, detail, (cell, color) =>
        this.journal.set(this.cells, cell, Cell.FIRST_SET + color),
      );
    } else if (kind === RANK) this.journal.set(this.ranks, subject, detail);
  }
}
