// One frame of a solver's replay, drawn as a maze.

import { markGoal, markSize, markStart } from "./finished.js";
import { cellsOf, LONGEST_LINE } from "./recording.js";
import { Seen } from "./search-timeline.js";
import { markStairs } from "./stairs.js";
import { Surface } from "./surface.js";

const CELL_LOOKS = ["floor", "waiting", "reached", "again"]; // by state
const TAIL = 10; // cells of a walk that are drawn behind the walker

export class SearchView {
  /**
   * @param {import("./unpack.js").Maze} maze @param {import("./search-timeline.js").SearchTimeline} timeline
   * @param {number[]} [estimates] of each cell's moves to a goal, if there is room to show the sums
   */
  constructor({ board, isOpen }, timeline, estimates) {
    this.board = board;
    this.timeline = timeline;
    this.estimates = estimates;
    this.surface = new Surface(board, {
      cell: (cell) => CELL_LOOKS[timeline.cells[cell]],
      wall: (wall) => (isOpen(wall) ? null : "ink"),
    });
    this.element = this.surface.element;
  }

  /** @param {number} width @param {number} height */
  fit(width, height) {
    this.surface.resize(this.surface.fitting(width, height));
  }

  /** @param {import("./recording.js").Frame} frame @param {Set<number>} changed @param {boolean} hurried */
  show({ beat, path, reached }, changed, hurried) {
    const { board, surface, timeline } = this;
    const isDone = beat === "done";
    surface.repaint(changed);
    surface.clearMarks();
    if (beat === "island" || (isDone && timeline.ending?.kind === "island")) {
      surface.markWalk(cellsOf(path), "chosen", 0.14);
    } else if (isDone) this.#markRoute();
    else {
      const most = timeline.story.holds === "walk" ? TAIL : hurried ? LONGEST_LINE : Infinity;
      surface.markWalk(cellsOf(path, most), "chosen", 0.1);
    }
    markStairs(surface);
    for (const goal of board.data.goals) markGoal(surface, goal);
    markStart(surface, board.data.start);
    if (isDone) this.#markFault();
    else if (reached >= 0) surface.markDot(board.centre(reached), "chosen", 0.22 * markSize(surface));
    this.#markSums();
  }

  /** A route that is faulty is drawn thin and grey, and only as far as it holds. */
  #markRoute() {
    const { route, ending } = this.timeline;
    const sound = ending?.sound ?? null;
    if (sound === null) this.surface.markWalk(route, "route", 0.26);
    else this.surface.markWalk(route.slice(0, sound), "muted", 0.12);
  }

  #markFault() {
    const points = (this.timeline.ending?.cells ?? []).map((cell) => this.board.centre(cell));
    const last = points.at(-1);
    if (!last) return;
    this.surface.markLine(points, "fault", 0.16);
    this.surface.markCross(last, "fault", 0.3 * markSize(this.surface));
  }

  /** On each cell of the frontier, the sum that decides which is next. */
  #markSums() {
    const { board, surface, timeline } = this;
    this.estimates?.forEach((estimate, cell) => {
      if (timeline.cells[cell] !== Seen.WAITING) return;
      surface.markDot(board.centre(cell), "waiting", 0.23);
      surface.markText(board.centre(cell), String(timeline.moves[cell] + estimate), 0.32);
    });
  }
}
