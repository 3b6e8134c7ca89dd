// One lesson on the page: its text, and its figure with the controls.

import { Board } from "../../../player/web/board.js";
import { el } from "../../../player/web/dom.js";
import { addWords, named, say } from "../../../player/web/i18n.js";
import { keepFitted } from "../../../player/web/layout.js";
import { legend } from "../../../player/web/legend.js";
import { Timeline } from "../../../player/web/timeline.js";
import { Transport } from "../../../player/web/transport.js";
import { randomSeed } from "../address.js";
import { ask, oneAtATime, signals } from "../api.js";
import { examples } from "../choices.js";
import { Picker } from "../picker.js";
import { linkTo } from "./contents.js";

addWords({
  en: { picker: "A board. The arrow keys move between its cells, and Enter picks one." },
  he: { picker: "לוח. מקשי החצים עוברים בין התאים, ו־Enter בוחר תא." },
});

const HEIGHT = 320; // of a figure, in CSS pixels
const SPEED = 3; // positions a second

/**
 * @param {import("./types.js").Lesson} lesson @param {string} seed @param {AbortSignal} signal
 * @returns {Promise<import("./types.js").Example>}
 */
export async function example({ name }, seed, signal) {
  /** @type {import("../../../player/web/types.js").ReplayData} */
  const data = await ask("replay", new URLSearchParams({ ...examples[name], seed }), { signal });
  const board = new Board(data.board);
  return { board, timeline: new Timeline(board, data.runs[0]), weights: data.weights };
}

/** A lesson's text, beside the parts of its figure. @param {import("./types.js").Text} lesson @param {Node[]} parts */
export function frame({ name, en }, ...parts) {
  const paragraphs = Object.keys(en).filter((key) => key.startsWith("text"));
  const text = el(
    "div.prose",
    {},
    el("h2", {}, linkTo(name)),
    ...paragraphs.map((key) => say(el("p"), `${name}.${key}`)),
    say(el("p.task"), `${name}.task`),
  );
  return el("section.lesson.card", { id: name }, text, el("div.demo", {}, ...parts));
}

export class Card {
  /**
   * @param {HTMLElement} parent @param {import("./types.js").Lesson} lesson
   * @param {import("./types.js").Example} first @param {AbortSignal} signal closes it
   */
  constructor(parent, lesson, first, signal) {
    this.lesson = lesson;
    this.nextClosing = signals(signal);
    this.live = el("div.live");
    this.sentence = el("p.sentence", { "aria-live": "polite" });
    const run = oneAtATime(({ sentence }) => this.sentence.replaceChildren(sentence), signal);
    const click = () => run(async (latest) => this.#show(lesson.figure(await example(lesson, randomSeed(), latest))));
    const another = say(el("button.quiet.another", { click }), "another");
    parent.append(frame(lesson, this.live, this.sentence, another));
    this.#show(lesson.figure(first));
  }

  /** @param {import("./types.js").Figure} figure */
  #show({ surface, show, slider, pick, key, beside }) {
    const closing = this.nextClosing();
    const draw = () => {
      surface.clearMarks();
      this.sentence.ariaLive = transport?.playing ? "off" : "polite";
      this.sentence.textContent = show(transport?.frame ?? 0).replace(/: (?=\d)/g, ":\u00a0"); // keeps a number by its label
      surface.repaint();
      picker?.markCursor(0.28);
    };
    const transport = slider && new Transport(draw, slider.last, SPEED);
    const picker = pick && new Picker(surface, surface.element, pick, draw);
    if (picker) Object.assign(named(surface.element, "picker"), { role: "application", tabIndex: 0 });
    else named(surface.element, `${this.lesson.name}.title`).role = "img";
    const stage = el("div.stage", {}, surface.element);
    const figures = el("div.figures", {}, stage, beside ?? "");
    this.live.replaceChildren(figures, legend(key, `${this.lesson.name}.key.`), transport?.element ?? "");
    if (slider) transport?.seek(slider.initial);
    const refit = () => {
      surface.resize(surface.fitting(stage.clientWidth, HEIGHT));
      draw();
    };
    keepFitted(stage, refit, closing);
    closing.addEventListener("abort", () => transport?.pause());
  }
}
