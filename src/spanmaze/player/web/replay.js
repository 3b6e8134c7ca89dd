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
    if (algorithms.includes("kruskal")) {
      const alone = el("input.removals", { type: "checkbox", change: () => this.#showRemovals(alone.checked) });
      this.transport.element.append(el("label", {}, alone, say(el("span"), "removalsAlone")));
      if (algorithms.length > 1) notes.append(say(el("p"), "seemsSlower"));
    }
    if (algorithms.includes("prim-weighted")) notes.append(say(el("p.same-maze"), "sameMaze"));
    if (data.weights) notes.append(say(el("p"), "weightsNote"));

    const panes = el("div.panes", {}, ...this.panes.map((pane) => pane.element));
    this.element = el("div.replay", {}, this.transport.element, panes, notes);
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

  /** Change which frames count, and stay at the same moment of Kruskal's run. @param {boolean} alone */
  #showRemovals(alone) {
    const kruskal = this.panes.find((pane) => pane.algorithm === "kruskal") ?? this.panes[0];
    const { frames } = kruskal.timeline;
    const past = new Set(frames.slice(0, frames.indexOf(kruskal.frameAt(this.transport.frame)) + 1));
    for (const pane of this.panes) pane.showRemovals(alone);
    this.transport.last = this.#last();
    this.transport.seek(kruskal.frames.findLastIndex((frame) => past.has(frame)));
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
  const looks = ["undecided", "chosen", "ink"];
  if (algorithms.some((name) => name.startsWith("prim"))) looks.push("frontier");
  const items = looks.map((look) => {
    const item = say(el("li"), `legend.${look}`);
    item.style.setProperty("--look", `var(--${look})`);
    return item;
  });
  return el("ul.legend", {}, ...items);
}
