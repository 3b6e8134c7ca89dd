// One algorithm's replay: its maze, its forest if there is room, and its narration.

import { el } from "./dom.js";
import { Forest } from "./forest.js";
import { named, say } from "./i18n.js";
import { MazeView } from "./maze-view.js";
import { Narration } from "./narration.js";
import { Timeline } from "./timeline.js";

export class Pane {
  /**
   * @param {import("./board.js").Board} board
   * @param {import("./types.js").ReplayData} data
   * @param {import("./types.js").RunData} run
   */
  constructor(board, data, run) {
    this.algorithm = run.algorithm;
    this.timeline = new Timeline(board, run.events);
    this.frames = this.timeline.frames;
    this.forest = data.small && run.algorithm === "kruskal" ? new Forest(this.timeline) : null;
    const weights = ["kruskal", "prim-weighted"].includes(run.algorithm) ? data.weights : null;
    this.view = new MazeView(board, this.timeline, { numbered: Boolean(this.forest), weights });
    this.narration = new Narration(run.algorithm, this.timeline);
    this.stage = named(el("div.stage", { role: "img" }, this.view.element), `${run.algorithm}.gist`);
    this.heading = el("header", {}, say(el("h2"), `${run.algorithm}.name`));
    this.element = el(
      "section.pane",
      { "data-algorithm": run.algorithm },
      this.heading,
      el("div.figures", {}, this.stage, ...(this.forest ? [this.forest.element] : [])),
      this.narration.element,
    );
  }

  fit() {
    this.view.fit(this.stage.clientWidth, Number.parseFloat(getComputedStyle(this.stage).maxHeight));
  }

  /** Leave out, or put back, the frames that lead to no removal. @param {boolean} alone */
  showRemovals(alone) {
    this.frames = this.timeline.frames.filter(
      ({ beat, step }) => !alone || step?.opened || beat === "start" || beat === "done",
    );
  }

  /** A run that has ended stays at its last frame. @param {number} index */
  frameAt(index) {
    return this.frames[Math.min(index, this.frames.length - 1)];
  }

  /** @param {number} index @param {boolean} hurried */
  show(index, hurried) {
    const frame = this.frameAt(index);
    this.view.show(frame, this.timeline.seek(frame), hurried);
    this.forest?.show(frame);
    this.narration.show(frame, hurried);
  }
}
