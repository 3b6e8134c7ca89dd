// One frame of a replay, drawn as a maze.

import { walkBetween } from "./board.js";
import { cellsOf, LONGEST_LINE } from "./recording.js";
import { markStair } from "./stairs.js";
import { Surface } from "./surface.js";
import { Cell, Wall, wallInHand } from "./timeline.js";

/** @type {Record<number, string | null>} */
const WALL_LOOKS = {
  [Wall.UNSEEN]: "undecided",
  [Wall.SEEN]: "undecided",
  [Wall.FRONTIER]: "frontier",
  [Wall.OPEN]: null,
  [Wall.KEPT]: "ink",
};

const MOST_MARKS = 300; // of loops, or of cells that are cut off

/** The name of the colour for a cell's state. @param {number} state */
export function cellLook(state) {
  return state >= Cell.FIRST_SET ? `set${state - Cell.FIRST_SET}` : ["floor", "reached", "walked", "lost"][state];
}

export class MazeView {
  /** The loop that was drawn last, and the wall that closed it. */
  #loop = { wall: -1, cells: [0] };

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
  show(frame, changed, hurried) {
    const { beat, step, path } = frame;
    const { board, surface, timeline } = this;
    surface.repaint(changed);
    surface.clearMarks();
    if (path) this.#markPath(path, beat === "loop", hurried);
    if (step && beat === "keep" && !hurried) {
      surface.markWalk(this.#loopThrough(step.wall), "chosen", 0.1);
      surface.markWall(step.wall, "ink");
    }
    if (wallInHand(frame) >= 0) surface.markWall(wallInHand(frame), "chosen");
    if (step && beat === "open" && timeline.story.pace !== "decisions" && !hurried) {
      surface.markWalk(board.ends(step.wall), "chosen", 0.12);
    }
    if (beat === "pick") this.#markPicks();
    this.#markStairs();
    this.#markFlaws();
    for (let cell = 0; this.labels.numbered && cell < board.cells; cell++) {
      surface.markDot(board.centre(cell), cellLook(timeline.cells[cell]), 0.21);
      surface.markText(board.centre(cell), String(cell), 0.28);
    }
    this.labels.weights?.forEach((weight, wall) => {
      if (timeline.walls[wall] >= Wall.OPEN) return;
      const middle = board.spotOf(wall);
      const isChosen = wall === step?.wall;
      surface.markDot(middle, isChosen ? "chosen" : (WALL_LOOKS[timeline.walls[wall]] ?? "floor"), 0.22);
      surface.markDot(middle, "floor", 0.18);
      surface.markText(middle, String(weight), weight < 100 ? 0.23 : 0.18);
    });
  }

  /** The cells of the shortest loop that crosses a wall, with the first again at the end. @param {number} wall */
  #loopThrough(wall) {
    const { board, timeline } = this;
    const [a, b] = board.ends(wall);
    const isOpen = (/** @type {number} */ other) => other !== wall && timeline.walls[other] === Wall.OPEN;
    return [...walkBetween((cell) => board.neighbours(cell, isOpen), a, b), a];
  }

  /** A stair that stays shut gets no sign. */
  #markStairs() {
    const { surface, labels } = this;
    for (const wall of this.board.links.stairs.keys()) {
      const look = surface.looks.wall(wall);
      if (look !== "ink") markStair(surface, wall, look ?? "ink", labels.numbered || Boolean(labels.weights));
    }
  }

  #markPicks() {
    this.timeline.walls.forEach((state, wall) => {
      if (state === Wall.FRONTIER) this.surface.markWall(wall, "frontier");
    });
  }

  /** The latest loop stays in sight until the next, and each wall that closed one keeps a dot. */
  #markFlaws() {
    const { board, surface, timeline } = this;
    const count = timeline.count("loops");
    if (count) {
      const wall = timeline.loops[count - 1];
      if (this.#loop.wall !== wall) this.#loop = { wall, cells: this.#loopThrough(wall) };
      surface.markWalk(this.#loop.cells, "fault", 0.14);
    }
    for (const wall of timeline.loops.slice(Math.max(0, count - MOST_MARKS), count)) {
      surface.markDot(board.spotOf(wall), "floor", 0.24);
      surface.markDot(board.spotOf(wall), "fault", 0.18);
    }
    if (!timeline.count("lost") || timeline.count("lost") > MOST_MARKS) return;
    timeline.cells.forEach((state, cell) => {
      if (state === Cell.CUT_OFF) surface.markCross(board.centre(cell), "fault", 0.15);
    });
  }

  /** @param {NonNullable<import("./timeline.js").Path>} path @param {boolean} looped @param {boolean} hurried */
  #markPath(path, looped, hurried) {
    const { board, surface, timeline } = this;
    if (!hurried || timeline.count("depth") <= LONGEST_LINE) {
      const cells = cellsOf(path);
      surface.markWalk(cells, "frontier", 0.14);
      if (looped) surface.markWalk(cells.slice(0, cells.lastIndexOf(path.cell) + 1), "goal", 0.22);
    }
    surface.markDot(board.centre(path.cell), looped ? "goal" : "frontier", 0.24);
  }
}
