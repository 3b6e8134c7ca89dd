// One algorithm's replay: its maze or graph, its forest if there is room, and its narration.

import { el } from "./dom.js";
import { named, say } from "./i18n.js";

/** @typedef {import("./types.js").RunData} RunData */

/** Whether a run shows the decision about each wall, and not only the removals. @param {RunData} run */
export const decides = (run) => run.story.pace === "decisions";

/** Whether a run's decisions are the finds and unions of a forest. @param {RunData} run */
export const hasForest = (run) => run.story.holds === "sets" && decides(run);

/** For how many steps a run's frames stay. A decision takes three frames, so beside a run that shows decisions, a
 * removal alone must last as long. @param {RunData} run @param {RunData[]} runs */
export const holdOf = (run, runs) => (!decides(run) && runs.some(decides) ? 3 : 1);

/** @param {import("./recording.js").Recording} timeline */
function title({ algorithm, name }) {
  if (name === undefined) return say(el("h2"), `${algorithm}.name`);
  return el("h2", {}, el("bdi", {}, name), " ", say(el("small"), "own.mark"));
}

export class Pane {
  /**
   * @param {import("./maze-view.js").MazeView | import("./network-view.js").NetworkView
   *   | import("./search-view.js").SearchView} view
   * @param {import("./forest.js").Forest | null} forest
   * @param {import("./narration.js").Narration} narration
   * @param {number} hold for how many steps each frame stays
   */
  constructor(view, forest, narration, hold = 1) {
    this.view = view;
    this.forest = forest;
    this.narration = narration;
    this.timeline = narration.timeline;
    this.hold = hold;
    this.frames = this.#held(this.timeline.frames);
    this.stage = named(el("div.stage", { role: "img" }, view.element), narration.gist);
    this.heading = el("header", {}, title(this.timeline));
    this.element = el(
      "section.pane.card",
      { "data-algorithm": this.timeline.algorithm },
      this.heading,
      el("div.figures", {}, this.stage, ...(this.forest ? [this.forest.element] : [])),
      this.narration.element,
    );
  }

  fit() {
    const { stage, view } = this;
    stage.style.maxWidth = "";
    view.fit(stage.clientWidth, Number.parseFloat(getComputedStyle(stage).maxHeight));
    // The forest gets whatever width the figure leaves.
    if (this.forest) stage.style.maxWidth = `${Math.ceil(view.element.getBoundingClientRect().width)}px`;
  }

  /** Leave out, or put back, the frames that lead to no removal. @param {boolean} alone */
  showRemovals(alone) {
    const isShown = (/** @type {import("./recording.js").Frame} */ { beat, step }) =>
      !alone || (step?.opened && beat !== "compress") || ["start", "pick", "done"].includes(beat);
    this.frames = this.#held(this.timeline.frames.filter(isShown));
  }

  /** @param {import("./recording.js").Frame[]} frames */
  #held(frames) {
    return this.hold === 1 ? frames : frames.flatMap((frame) => Array(frame.step ? this.hold : 1).fill(frame));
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
