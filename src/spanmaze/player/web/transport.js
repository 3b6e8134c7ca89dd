// Play, pause, step, scrub and speed.

import { el, icon } from "./dom.js";
import { named, say } from "./i18n.js";

const ICONS = {
  rewind: "M6 5h2v14H6zm13 0v14l-10-7z",
  back: "M15.4 5 17 6.6 11.6 12l5.4 5.4-1.6 1.6-7-7z",
  forward: "M8.6 5 7 6.6 12.4 12 7 17.4 8.6 19l7-7z",
  play: "M8 5v14l11-7z",
  pause: "M7 5h4v14H7zm6 0h4v14h-4z",
};
const READABLE = 12; // frames a second

export class Transport {
  frame = 0;
  playing = false;
  #request = 0;

  /** @param {(frame: number, hurried: boolean) => void} show @param {number} last @param {number} speed frames a second */
  constructor(show, last, speed) {
    this.show = show;
    const button = (/** @type {keyof ICONS} */ name, /** @type {() => void} */ click) =>
      named(el("button", { "data-action": name, click }, icon(ICONS[name])), name);
    this.toggle = button("play", () => (this.playing ? this.pause() : this.play()));
    this.toggle.classList.add("primary");
    this.scrubber = el("input.scrubber", { type: "range", max: last, value: 0 });
    this.scrubber.addEventListener("input", () => this.stopAt(this.scrubber.valueAsNumber));
    this.speed = el("input.speed", { type: "range", min: -1, max: 15, step: 0.25, value: Math.log2(speed) });
    const buttons = [
      button("rewind", () => this.stopAt(0)),
      button("back", () => this.stopAt(this.frame - 1)),
      this.toggle,
      button("forward", () => this.stopAt(this.frame + 1)),
    ];
    this.element = el(
      "div.transport",
      {},
      el("div.track", { dir: "ltr" }, ...buttons, named(this.scrubber, "progress")),
      el("label", {}, say(el("span"), "speed"), this.speed),
    );
  }

  get last() {
    return Number(this.scrubber.max);
  }

  set last(frame) {
    this.scrubber.max = String(frame);
  }

  /** @param {number} frame */
  seek(frame) {
    this.frame = Math.max(0, Math.min(frame, this.last));
    this.scrubber.value = String(this.frame);
    this.show(this.frame, this.playing && 2 ** this.speed.valueAsNumber > READABLE);
  }

  /** @param {number} frame */
  stopAt(frame) {
    this.#setPlaying(false);
    this.seek(frame);
  }

  pause() {
    this.stopAt(this.frame);
  }

  play() {
    this.#setPlaying(true);
    if (this.frame === this.last) this.seek(0);
    let before = performance.now();
    let owed = 0;
    const tick = () => {
      const now = performance.now();
      owed += (Math.min(now - before, 100) / 1000) * 2 ** this.speed.valueAsNumber;
      before = now;
      if (owed >= 1) this.seek(this.frame + Math.floor(owed));
      owed %= 1;
      if (this.frame === this.last) this.pause();
      else this.#request = requestAnimationFrame(tick);
    };
    this.#request = requestAnimationFrame(tick);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    cancelAnimationFrame(this.#request);
    this.playing = playing;
    const action = playing ? "pause" : "play";
    this.toggle.dataset.action = action;
    named(this.toggle, action).replaceChildren(icon(ICONS[action]));
  }
}
