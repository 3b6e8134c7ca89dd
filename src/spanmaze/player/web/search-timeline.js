// A solver's trace cut into frames, one for each visit, so that solvers side by side keep in step.
//
// The beats: "visit"; "see" if the visit adds to a frontier; "found"; and for a walk "begin", "revisit" and "island".

import { Kind } from "./events.js";
import { Recording } from "./recording.js";

export const Seen = { NOT: 0, WAITING: 1, VISITED: 2, AGAIN: 3 };

// "seen" is how many cells the latest visit added to the frontier.
const COUNTERS = ["visited", "frontier", "steps", "yields", "seen"];

export class SearchTimeline extends Recording {
  /** @type {number[]} what the solver gave; `ending` says whether it is a route */
  route = [];
  #beat = "start";
  #here = -1;
  /** @type {import("./recording.js").Path} the way that a search came, or all of a walk */
  #path = null;
  /** @type {import("./recording.js").Path[]} the way to each cell that has been seen */
  #ways = [];

  /** @param {import("./recording.js").Graph} graph @param {import("./types.js").RunData} run @param {number} start */
  constructor(graph, run, start) {
    super(graph, run, COUNTERS, graph.cells);
    /** From the start to each cell that has been seen, by the way that the search knows. */
    this.moves = this.journal.part(graph.cells);
    if (this.story.holds === "frontier") this.#wait(start, 0);

    const { events } = run;
    for (let at = 0; at < events.length; at += 3) this.#apply(events[at], events[at + 1], events[at + 2]);
    if (this.route.length && "found" in this.story.lines) this.#beat = "found";
    this.#cut("done");
    this.#cut("");
  }

  /** Finish the current frame, and begin one with this beat. @param {string} beat */
  #cut(beat) {
    const { position } = this.journal;
    this.frames.push({ beat: this.#beat, step: null, path: this.#path, reached: this.#here, position });
    this.#beat = beat;
  }

  /** Put a cell in the frontier, or give it a new way if it is there already. @param {number} cell @param {number} moves */
  #wait(cell, moves) {
    if (this.cells[cell] === Seen.NOT) this.add("frontier", 1);
    this.journal.set(this.cells, cell, Seen.WAITING);
    this.journal.set(this.moves, cell, moves);
    this.#ways[cell] = { cell, before: this.#path };
  }

  /** @param {number} cell */
  #visit(cell) {
    const isAgain = this.cells[cell] >= Seen.VISITED;
    const isWalk = this.story.holds === "walk";
    this.#cut(isAgain ? "revisit" : isWalk && !this.#path ? "begin" : "visit");
    if (this.#here >= 0) this.add("steps", 1);
    if (this.cells[cell] === Seen.WAITING) this.add("frontier", -1);
    if (!isAgain) this.add("visited", 1);
    this.add("yields", 1);
    this.add("seen", -this.count("seen"));
    this.journal.set(this.cells, cell, isAgain ? Seen.AGAIN : Seen.VISITED);
    this.#here = cell;
    this.#path = isWalk ? { cell, before: this.#path } : (this.#ways[cell] ?? null);
  }

  /** @param {number} kind @param {number} cell @param {number} from */
  #apply(kind, cell, from) {
    if (kind === Kind.VISIT) this.#visit(cell);
    else if (kind === Kind.SEE) {
      this.#beat = "see";
      this.add("seen", 1);
      this.#wait(cell, this.moves[from] + 1);
    } else if (kind === Kind.ISLAND) this.#cut("island");
    else if (kind === Kind.ROUTE) this.route.push(cell);
  }
}
