// One frame of a replay, drawn as a maze.

import { walkBetween } from "./board.js";
import { Surface } from "./surface.js";
import { Cell, Wall } from "./timeline.js";

/** @type {Record<number, string | null>} */
const WALL_LOOKS = {
  [Wall.UNSEEN]: "undecided",
  [Wall.SEEN]: "undecided",
  [Wall.FRONTIER]: "frontier",
  [Wall.OPEN]: null,
  [Wall.KEPT]: "ink",
};

const LONGEST_LINE = 2000; // cells of a path that are drawn while frames pass quickly

/** The name of the colour for a cell's state. @param {number} state */
export function cellLook(state) {
  return state >= Cell.FIRST_SET ? `set${state - Cell.FIRST_SET}` : ["floor", "reached", "walked"][state];
}

export class MazeView {
  /**
   * @param {import("./board.js").Board} board
   * @param {import("./timeline.js").Timeline} timeline
   * @param {{numbered: boolean, weights: number[] | null}} labels
   */
  constructor(board, timeline, labels) {
    this.board = board;
    this.timeline = timeline;
    this.labels = labels;
    this.surface = new Surface(board, {
      cell: (cell) => cellLook(timeline.cells[cell]),
      wall: (wall) => WALL_LOOKS[timeline.walls[wall]],
    });
    this.element = this.surface.element;
  }

  /** @param {number} width @param {number} height */
  fit(width, height) {
    this.surface.resize(this.surface.fitting(width, height));
  }

  /**
   * @param {import("./timeline.js").Frame} frame
   * @param {Set<number>} changed
   * @param {boolean} hurried whether frames pass too quickly for a loop to be seen
   */
  show({ beat, step, path }, changed, hurried) {
    const { board, surface, timeline } = this;
    surface.repaint(changed);
    surface.clearMarks();
    if (path) this.#markPath(path, beat === "loop", hurried);
    if (step && beat === "keep" && !hurried) {
      const [a, b] = board.ends(step.wall);
      const isOpen = (/** @type {number} */ wall) => timeline.walls[wall] === Wall.OPEN;
      surface.markWalk([...walkBetween((cell) => board.neighbours(cell, isOpen), a, b), a], "chosen", 0.1);
      surface.markWall(step.wall, "ink");
    }
    if (step && (beat === "look" || beat === "find")) surface.markWall(step.wall, "chosen");
    for (let cell = 0; this.labels.numbered && cell < board.cells; cell++) {
      surface.markDot(board.centre(cell), cellLook(timeline.cells[cell]), 0.21);
      surface.markText(board.centre(cell), String(cell), 0.28);
    }
    this.labels.weights?.forEach((weight, wall) => {
      if (timeline.walls[wall] >= Wall.OPEN) return;
      const middle = board.middle(board.faces[wall]);
      const isChosen = wall === step?.wall;
      surface.markDot(middle, isChosen ? "chosen" : (WALL_LOOKS[timeline.walls[wall]] ?? "floor"), 0.22);
      surface.markDot(middle, "floor", 0.18);
      surface.markText(middle, String(weight), weight < 100 ? 0.23 : 0.18);
    });
  }

  /** @param {NonNullable<import("./timeline.js").Path>} path @param {boolean} looped @param {boolean} hurried */
  #markPath(path, looped, hurried) {
    const { board, surface, timeline } = this;
    if (!hurried || timeline.count("depth") <= LONGEST_LINE) {
      const cells = [path.cell];
      for (let link = path.before; link; link = link.before) cells.push(link.cell);
      surface.markWalk(cells, "frontier", 0.14);
      if (looped) surface.markWalk(cells.slice(0, cells.lastIndexOf(path.cell) + 1), "goal", 0.22);
    }
    surface.markDot(board.centre(path.cell), looped ? "goal" : "frontier", 0.24);
  }
}
