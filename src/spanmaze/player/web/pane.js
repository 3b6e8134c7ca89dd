// One algorithm's replay: its maze or graph, its forest if there is room, and its narration.

import { el } from "./dom.js";
import { named, say } from "./i18n.js";

export class Pane {
  /**
   * @param {import("./maze-view.js").MazeView | import("./network-view.js").NetworkView} view
   * @param {import("./forest.js").Forest | null} forest
   * @param {import("./narration.js").Narration} narration
   */
  constructor(view, forest, narration) {
    this.view = view;
    this.forest = forest;
    this.narration = narration;
    this.timeline = narration.timeline;
    this.frames = this.timeline.frames;
    this.stage = named(el("div.stage", { role: "img" }, view.element), narration.gist);
    this.heading = el("header", {}, say(el("h2"), `${this.timeline.algorithm}.name`));
    this.element = el(
      "section.pane.card",
      { "data-algorithm": this.timeline.algorithm },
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
