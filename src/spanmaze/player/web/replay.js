// Runs side by side under one set of controls.

import { el } from "./dom.js";
import { shareHeight } from "./heights.js";
import { hasWords, say } from "./i18n.js";
import { onKeys } from "./keys.js";
import { keepFitted } from "./layout.js";
import { legend } from "./legend.js";
import { mazeShow } from "./maze-show.js";
import { networkShow } from "./network-show.js";
import { searchShow } from "./search-show.js";
import { Transport } from "./transport.js";

const SECONDS = 20; // how long a replay lasts at its first speed; a small one plays at a reading pace instead

/**
 * @typedef {object} Show all that differs between a replay on a board, one on a graph and one of solvers
 * @property {import("./pane.js").Pane[]} panes
 * @property {boolean} small
 * @property {string} prefix of the keys of its own phrases
 * @property {Record<string, string>} legend the colour of each thing
 * @property {HTMLElement[]} notes
 * @property {boolean} [finishes] whether rooms or loops are added afterwards
 * @property {boolean} [zooms] whether the figures may be too small to read
 */

export class Replay {
  /**
   * It starts to play, unless the reader prefers reduced motion, and answers to the keyboard anywhere on the page.
   * @param {HTMLElement} parent
   * @param {import("./types.js").ReplayData | import("./types.js").NetworkData | import("./types.js").SearchData} data
   * @param {AbortSignal} [signal] stops it
   */
  constructor(parent, data, signal) {
    const show = "layout" in data ? networkShow(data) : "open" in data ? searchShow(data) : mazeShow(data);
    this.panes = show.panes;
    const speed = show.small ? 1.5 : Math.max(1.5, this.#last() / SECONDS);
    this.transport = new Transport((frame, hurried) => this.#show(frame, hurried), this.#last(), speed);

    const notes = el("div.notes", {}, legend(show.legend));
    this.slower = seemsSlower(show);
    if (this.slower) notes.append(this.slower);
    // Every wall picked from a frontier is removed, so such a run has no frames to leave out.
    if (!("open" in data) && data.runs.some(({ story }) => story.holds !== "frontier" && story.pace === "decisions")) {
      this.#offer("removals", `${show.prefix}removalsAlone`, (alone) => this.#showRemovals(alone));
    }
    if (show.zooms) this.#offer("zoom", "zoom", (zoomed) => this.#zoom(zoomed));
    notes.append(...show.notes);
    for (const pane of this.panes) {
      if (pane.forest) this.#offerStops(pane, "keep", `${show.prefix}nextKept`, "next-kept");
      this.#offerStops(pane, "pick", "nextRound", "next-round");
      this.#offerStops(pane, "cycle", "nextLoop", "next-loop");
    }

    const panes = el("div.panes", {}, ...this.panes.map((pane) => pane.element));
    this.afterwards = el("p.afterwards", { hidden: !show.finishes }, say(el("span"), "afterwards"));
    this.element = el("div.replay", {}, this.afterwards, this.transport.element, panes, notes);
    this.element.classList.toggle("large-figures", Boolean(show.zooms));
    parent.append(this.element);
    keepFitted(this.element, () => this.#fit(), signal);
    onKeys((event) => this.#press(event), signal);
    signal?.addEventListener("abort", () => this.transport.pause());
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.transport.play();
  }

  /** Add a checkbox. @param {string} name @param {string} key @param {(checked: boolean) => void} change */
  #offer(name, key, change) {
    const box = el(`input.${name}`, { type: "checkbox", change: () => change(box.checked) });
    this.transport.element.append(el("label", {}, box, say(el("span"), key)));
  }

  /** Add a button that stops at each frame of one beat in turn, if there are any.
   * @param {import("./pane.js").Pane} pane @param {string} beat @param {string} key @param {string} name */
  #offerStops(pane, beat, key, name) {
    const stops = () =>
      pane.frames.flatMap((frame, index) => (frame.beat === beat && frame !== pane.frames[index - 1] ? [index] : []));
    const click = () => this.transport.stopAt(stops().find((stop) => stop > this.transport.frame) ?? stops()[0]);
    if (stops().length) pane.heading.append(say(el(`button.quiet.${name}`, { click }), key));
  }

  /** @param {boolean} zoomed */
  #zoom(zoomed) {
    this.element.classList.toggle("zoomed", zoomed);
    this.#fit();
  }

  #last() {
    return Math.max(...this.panes.map((pane) => pane.frames.length)) - 1;
  }

  #fit() {
    this.transport.seek(this.transport.frame); // the narration has its height only once it has its words
    shareHeight(this.element, this.panes);
    for (const pane of this.panes) pane.fit();
    this.transport.seek(this.transport.frame);
  }

  /** @param {number} frame @param {boolean} hurried */
  #show(frame, hurried) {
    for (const pane of this.panes) {
      pane.narration.sentence.ariaLive = this.transport.playing ? "off" : "polite";
      pane.show(frame, hurried);
    }
  }

  /** Change which frames count, and stay at the same moment of the longest run. @param {boolean} alone */
  #showRemovals(alone) {
    const [longest] = this.panes.toSorted(
      (a, b) => b.hold * b.timeline.frames.length - a.hold * a.timeline.frames.length,
    );
    const { frames } = longest.timeline;
    const past = new Set(frames.slice(0, frames.indexOf(longest.frameAt(this.transport.frame)) + 1));
    for (const pane of this.panes) pane.showRemovals(alone);
    this.slower?.toggleAttribute("hidden", alone);
    for (const button of this.element.querySelectorAll(".next-kept")) button.toggleAttribute("hidden", alone);
    this.transport.last = this.#last();
    this.transport.seek(longest.frames.findLastIndex((frame) => past.has(frame)));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { transport } = this;
    if (event.key === " ") transport.toggle.click();
    else if (event.key === "ArrowLeft") transport.stopAt(transport.frame - 1);
    else if (event.key === "ArrowRight") transport.stopAt(transport.frame + 1);
    else return;
    event.preventDefault();
  }
}

/** The note on why a run has more frames than one with a frontier, if its algorithm has one. @param {Show} show */
function seemsSlower({ panes, prefix }) {
  const quick = panes.find((pane) => pane.timeline.story.holds === "frontier");
  const slow = panes.filter((pane) => quick && pane.frames.length > quick.frames.length);
  const key = slow.map((pane) => `${prefix}${pane.timeline.algorithm}.seemsSlower`).find((key) => hasWords(key, "en"));
  return key ? say(el("p.seems-slower"), key) : null;
}
