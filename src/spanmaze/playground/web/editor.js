// A box of text with line numbers, in which one line can be marked.

import { el } from "../../player/web/dom.js";

export class Editor {
  #request = 0;

  /** @param {HTMLTextAreaElement} box */
  constructor(box) {
    this.box = box;
    for (const [name, value] of Object.entries({ wrap: "off", spellcheck: "false", autocapitalize: "off" })) {
      box.setAttribute(name, value);
    }
    this.numbers = el("pre");
    this.bar = el("div.marked-line", { hidden: true });
    const gutter = el("div.line-numbers", { "aria-hidden": "true" }, this.numbers);
    this.element = el("div.editor", { dir: "ltr" }, this.bar, gutter, box);
    // Inserted text may come as one event a line, so the numbers are redone only once a frame.
    box.addEventListener("input", () => {
      cancelAnimationFrame(this.#request);
      this.#request = requestAnimationFrame(() => this.mark(0));
    });
    box.addEventListener("scroll", () => this.#follow());
    this.mark(0);
  }

  /** @param {string} text */
  fill(text) {
    this.box.value = text;
    this.mark(0);
  }

  /** Point out a line, and scroll to it. @param {number} line from 1; 0 for none */
  mark(line) {
    cancelAnimationFrame(this.#request);
    const count = this.box.value.split("\n").length;
    this.numbers.textContent = Array.from({ length: count }, (_, index) => index + 1).join("\n");
    this.element.style.setProperty("--marked", String(line));
    this.bar.hidden = !line;
    this.element.dataset.marked = String(line);
    const height = Number.parseFloat(getComputedStyle(this.box).lineHeight);
    if (line) this.box.scrollTop = line * height - this.box.clientHeight / 2;
    this.#follow();
  }

  #follow() {
    this.element.style.setProperty("--scrolled", `${this.box.scrollTop}px`);
  }
}
