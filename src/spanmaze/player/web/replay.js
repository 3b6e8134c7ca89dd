// Runs side by side under one set of controls.

import { Board } from "./board.js";
import { el } from "./dom.js";
import { say } from "./i18n.js";
import { isForControl, keepFitted } from "./layout.js";
import { Pane } from "./pane.js";
import { Transport } from "./transport.js";

const SECONDS = 20; // that a replay takes at its first speed, unless it is a small one, meant to be read

export class Replay {
  #closing = new AbortController();

  /** @param {HTMLElement} parent @param {import("./types.js").ReplayData} data */
  constructor(parent, data) {
    const board = new Board(data.board);
    this.panes = data.runs.map((run) => new Pane(board, data, run));
    const speed = data.small ? 1.5 : this.#last() / SECONDS;
    this.transport = new Transport((frame, hurried) => this.#show(frame, hurried), this.#last(), speed);

    const algorithms = data.runs.map((run) => run.algorithm);
    const notes = el("div.notes", {}, legend(algorithms));
    const frames = (/** @type {string} */ name) =>
      this.panes.find((pane) => pane.algorithm.startsWith(name))?.frames.length ?? Number.NaN;
    this.slower = say(el("p.seems-slower"), "seemsSlower");
    if (frames("kruskal") > frames("prim")) notes.append(this.slower);
    if (algorithms.some((name) => !name.startsWith("prim"))) {
      const alone = el("input.removals", { type: "checkbox", change: () => this.#showRemovals(alone.checked) });
      this.transport.element.append(el("label", {}, alone, say(el("span"), "removalsAlone")));
    }
    if (algorithms.includes("prim-weighted")) notes.append(say(el("p.same-maze"), "sameMaze"));
    if (data.weights) notes.append(say(el("p"), "weightsNote"));

    const panes = el("div.panes", {}, ...this.panes.map((pane) => pane.element));
    this.afterwards = el("p.afterwards", { hidden: !data.finishes }, say(el("span"), "afterwards"));
    this.element = el("div.replay", {}, this.afterwards, this.transport.element, panes, notes);
    parent.append(this.element);
    keepFitted(this.element, () => this.#fit(), this.#closing.signal);
  }

  /** Start to play, unless the reader prefers stillness, and answer to the keyboard anywhere on the page. */
  begin() {
    addEventListener("keydown", (event) => this.#press(event), { signal: this.#closing.signal });
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.transport.play();
  }

  close() {
    this.transport.pause();
    this.#closing.abort();
    this.element.remove();
  }

  #last() {
    return Math.max(...this.panes.map((pane) => pane.frames.length)) - 1;
  }

  #fit() {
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
    const [longest] = this.panes.toSorted((a, b) => b.timeline.frames.length - a.timeline.frames.length);
    const { frames } = longest.timeline;
    const past = new Set(frames.slice(0, frames.indexOf(longest.frameAt(this.transport.frame)) + 1));
    for (const pane of this.panes) pane.showRemovals(alone);
    this.slower.hidden = alone;
    this.transport.last = this.#last();
    this.transport.seek(longest.frames.findLastIndex((frame) => past.has(frame)));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { transport } = this;
    if (isForControl(event)) return;
    if (event.key === " ") transport.toggle.click();
    else if (event.key === "ArrowLeft") transport.stopAt(transport.frame - 1);
    else if (event.key === "ArrowRight") transport.stopAt(transport.frame + 1);
    else return;
    event.preventDefault();
  }
}

/** @param {string[]} algorithms */
function legend(algorithms) {
  /** @type {Record<string, string>} the colour of each thing */
  const looks = { undecided: "undecided", chosen: "chosen", ink: "ink" };
  if (algorithms.some((name) => name.startsWith("prim"))) looks.frontier = "frontier";
  if (algorithms.includes("wilson")) Object.assign(looks, { walk: "walked", loop: "goal" });
  if (algorithms.includes("backtracker")) looks.stack = "walked";
  const items = Object.entries(looks).map(([thing, look]) => {
    const item = say(el("li", { "data-look": look }), `legend.${thing}`);
    item.style.setProperty("--look", `var(--${look})`);
    return item;
  });
  return el("ul.legend", {}, ...items);
}
