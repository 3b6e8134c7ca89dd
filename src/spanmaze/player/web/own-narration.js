// What a frame of a user's generator means. Only the walls that it removes are known, and what comes of that.

import { t } from "./i18n.js";
import { Narration, placeOf } from "./narration.js";

export class OwnNarration extends Narration {
  /** @param {import("./timeline.js").Timeline} timeline @param {number[][] | undefined} positions */
  constructor(timeline, positions) {
    super(timeline);
    this.positions = positions;
  }

  /** The timeline's sets are called regions here, since a user's code may keep no sets. @param {string} name */
  counter(name) {
    return super.counter(name === "regions" ? "sets" : name);
  }

  /** @param {string} moment @param {import("./recording.js").Frame} frame */
  tell(moment, frame) {
    const { timeline } = this;
    if (moment === "done" && timeline.ending?.kind === "flawed") {
      const flaws = ["loops", "lost"].filter((name) => timeline.count(name));
      return [t("own.flawed"), ...flaws.map((name) => t(`own.${name}`, { count: timeline.count(name) }))].join(" ");
    }
    if (!frame.step) return super.tell(moment, frame);
    const [a, b] = timeline.graph.ends(frame.step.wall).map((cell) => placeOf(this.positions, cell));
    return t(`own.${moment}`, { a, b });
  }
}
