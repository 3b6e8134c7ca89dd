// What a frame of a solver's replay means, and how its run came out.

import { addWords, hasWords, t } from "./i18n.js";
import { Narration, placeOf } from "./narration.js";
import { searchWords } from "./search-words.js";

addWords(searchWords);

export class SearchNarration extends Narration {
  #isDone = false;

  /** @param {import("./types.js").SearchData} data @param {import("./search-timeline.js").SearchTimeline} timeline */
  constructor(data, timeline) {
    super(timeline, "solve.");
    this.sentence.classList.add("long");
    this.data = data;
    this.search = timeline;
    if (!this.isTold) this.gist = "solve.untold";
    const { kind } = timeline.ending ?? {};
    /** The moves of the route, if a true one was found. */
    this.moves = kind === "shortest" || kind === "longer" ? timeline.route.length - 1 : null;
  }

  /** @param {import("./recording.js").Frame} frame @param {boolean} hurried */
  show(frame, hurried) {
    this.#isDone = frame.beat === "done";
    super.show(frame, hurried);
  }

  /** @param {string} name */
  counter(name) {
    if (name !== "route") return super.counter(name);
    return this.#isDone && this.moves !== null ? this.moves.toLocaleString("en") : "–";
  }

  /** A frame takes a cell and adds its neighbours, which is two lines. @param {string} beat */
  linesOf(beat) {
    return beat === "see" ? [...super.linesOf("visit"), ...super.linesOf(beat)] : super.linesOf(beat);
  }

  /** @param {string} moment @param {import("./recording.js").Frame} frame */
  tell(moment, { reached }) {
    if (moment === "done") return this.#verdict();
    if (!this.isTold) return t(this.gist);
    const { search, data } = this;
    const [moves, estimate] = [search.moves[reached] ?? 0, data.estimates?.[reached] ?? 0];
    const values = {
      moves,
      estimate,
      sum: moves + estimate,
      seen: search.count("seen"),
      cell: placeOf(data.positions, reached),
    };
    // A visit from a frontier is told in two parts: why this cell, and what came of it.
    const isInParts = search.story.holds === "frontier" && moment !== "start" && moment !== "gist";
    const keys = (isInParts ? ["take", moment] : [moment]).map((part) => {
      const own = `solve.${search.algorithm}.${part}`;
      return hasWords(own, "en") ? own : `solve.${part}`;
    });
    return keys.map((key) => t(key, values)).join(" ");
  }

  #verdict() {
    const { shortest, positions } = this.data;
    const { kind = "none", cells = [] } = this.search.ending ?? {};
    const [a, b] = [cells[0], cells[1]].map((cell) => placeOf(positions, cell));
    const values = { moves: this.moves ?? 0, shortest: shortest ?? 0, a, b };
    if (kind === "none" || kind === "island") {
      const truth = t(shortest === null ? "solve.end.noRoute" : "solve.end.missed", values);
      return `${t(`solve.end.${kind}`)} ${truth}`;
    }
    if (this.moves === 0) return t("solve.end.there");
    return t(`solve.end.${kind === "jump" && cells[0] === cells[1] ? "twice" : kind}`, values);
  }
}
