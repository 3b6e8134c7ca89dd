// The view in which visitors write a generator or a solver. Their code runs only when they press a button, in a Python
// of its own, and it is never put in an address or sent to a server.

import { el } from "../../../player/web/dom.js";
import { addWords, named, say, t } from "../../../player/web/i18n.js";
import { Replay } from "../../../player/web/replay.js";
import { onSettings } from "../../../player/web/settings.js";
import { current, go } from "../address.js";
import { accepted, Refusal, signals, told } from "../api.js";
import { Editor } from "../editor.js";
import { newPython } from "../python/site.js";
import { EXERCISES } from "./exercises.js";
import { indentOnKeys, insert } from "./typing.js";
import { codeWords } from "./words.js";

/**
 * @typedef {object} Outcome see playground/code.py
 * @property {import("../../../player/web/types.js").ReplayData} [replay]
 * @property {{ok: boolean, sentence: string, notes: string[]}} [verdict]
 * @property {string | null} [picture] an SVG
 * @property {string | Text} [mistake]
 * @property {number | null} [line]
 * @property {string} [printed]
 */

addWords(codeWords);
const python = newPython(true);

/** @type {Map<string, string>} each exercise's code, for a browser that refuses to store it */
const drafts = new Map();

/** The visitor's code for an exercise, if there is any. @param {string} name */
function draftOf(name) {
  try {
    return drafts.get(name) ?? localStorage.getItem(`spanmaze.code.${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} text */
function keepDraft(name, text) {
  drafts.set(name, text);
  try {
    localStorage.setItem(`spanmaze.code.${name}`, text);
  } catch {
    // It lasts until the next reload, then.
  }
}

/** @type {import("../page.js").View} */
export async function code() {
  python.start();
  const name = Object.keys(EXERCISES).find((each) => each === current("exercise")) ?? "kruskal";
  return (parent, closing) => new Workshop(parent, name, closing);
}

class Workshop {
  /** @type {Outcome | undefined} */
  #shown;

  /** @param {HTMLElement} parent @param {string} name of the exercise @param {AbortSignal} closing */
  constructor(parent, name, closing) {
    this.exercise = EXERCISES[name];
    /** @type {() => AbortSignal} */
    this.nextSignal = signals(closing);
    const box = named(el("textarea", { name: "code", input: () => keepDraft(name, box.value) }), "code.editor");
    this.editor = new Editor(box);
    this.editor.fill(draftOf(name) ?? this.exercise.starter);
    indentOnKeys(box);
    box.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) this.#ask("run");
    });

    const options = Object.keys(EXERCISES).map((value) =>
      say(el("option", { value, selected: value === name }), `code.${value}`),
    );
    const list = el("select", { name: "exercise", change: () => go({ exercise: list.value }) }, ...options);
    /** @param {string} action @param {string} look @param {() => void} click */
    const button = (action, look, click) =>
      say(el(`button.${look}`, { "data-action": action, click }), `code.${action}`);
    this.stop = button("stop", "stop", () => this.#wait("code.stopped"));
    const restart = () => {
      box.select();
      insert(box, this.exercise.starter);
    };
    const tools = el(
      "div.tools",
      {},
      named(list, "code.exercise"),
      button("run", "primary", () => this.#ask("run")),
      button("check", "check", () => this.#ask("check")),
      this.stop,
      button("restart", "quiet.restart", restart),
    );
    const desk = el(
      "div",
      {},
      tools,
      say(el("p.task"), `code.${name}.task`),
      this.editor.element,
      say(el("p.hint"), "code.keys"),
    );
    this.output = el("div.output");
    parent.append(el("div.workshop", {}, desk, this.output));
    this.#wait("code.invitation");
    onSettings(() => this.#shown && !this.#shown.replay && this.#show(this.#shown, closing), closing);
  }

  /** End whatever runs or plays, and say one thing. Gives the signal of what comes next. @param {string} key */
  #wait(key) {
    this.#shown = undefined;
    this.stop.disabled = key !== "code.running";
    this.output.replaceChildren(say(el("p.hint", { role: "status" }), key));
    return this.nextSignal();
  }

  /** @param {string} action */
  async #ask(action) {
    const signal = this.#wait("code.running");
    const query = String(new URLSearchParams({ ...this.exercise.query, seed: current("seed") ?? "1" }));
    const text = this.editor.box.value;
    const outcome = await accepted(
      python.ask({ name: `code/${action}`, query, body: new Blob([text]) }, signal),
      signal,
    )
      .then((response) => response.json())
      .catch((error) => {
        if (error instanceof Refusal) return { mistake: told(error, signal) };
        if (!signal.aborted) throw error;
      });
    if (signal.aborted) return;
    this.stop.disabled = true;
    this.editor.mark(text === this.editor.box.value ? (outcome.line ?? 0) : 0);
    this.#show(outcome, signal);
    // On a phone, the outcome lies under the editor.
    if (this.output.getBoundingClientRect().top > innerHeight / 2) this.output.scrollIntoView();
  }

  /** @param {Outcome} outcome @param {AbortSignal} signal */
  #show(outcome, signal) {
    const { replay, verdict, picture, mistake, line, printed } = outcome;
    this.#shown = outcome;
    this.output.replaceChildren();
    if (replay) {
      new Replay(this.output, replay, signal);
    } else {
      const ok = Boolean(verdict?.ok);
      const heading = t(ok ? "code.right" : line ? "code.wrongAt" : "code.wrong", { line: line ?? 0 });
      const sentences = verdict ? [verdict.sentence, ...verdict.notes] : [mistake ?? ""];
      const card = el("div.outcome.card", { role: "status", "data-ok": String(ok) }, el("h2", {}, heading));
      card.append(...sentences.map((sentence) => el("p", { dir: "auto" }, sentence)));
      if (picture)
        card.append(el("img", { src: `data:image/svg+xml,${encodeURIComponent(picture)}`, alt: t("code.case") }));
      this.output.append(card);
    }
    if (printed)
      this.output.append(el("div.printed", {}, say(el("p"), "code.printed"), el("pre", { dir: "ltr" }, printed)));
  }
}
