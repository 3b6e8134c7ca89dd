// The recipe's controls. They write to the address, and are filled from it.

import { el } from "../../player/web/dom.js";
import { named, say } from "../../player/web/i18n.js";
import { go, randomSeed, recipe } from "./address.js";

/** @typedef {{algorithms: string[], formats: string[], maxSide: number}} Choices */

/** @param {string} key @param {HTMLElement} control */
export const field = (key, control) => el("label.field", { "data-field": key }, say(el("span"), key), control);

export class RecipeForm {
  /** @param {Choices} choices */
  constructor(choices) {
    const text = { type: "text", dir: "ltr", autocomplete: "off", spellcheck: "false" };
    this.size = el("input", { ...text, name: "size", size: 6, input: () => this.#moveSlider() });
    this.slider = named(el("input", { type: "range", name: "side", min: 2, max: choices.maxSide }), "size");
    this.slider.addEventListener("input", () => {
      this.size.value = this.slider.value;
    });
    const options = () => choices.algorithms.map((name) => say(el("option", { value: name }), `${name}.name`));
    this.first = el("select", { name: "algorithm" }, ...options());
    this.second = el("select", { name: "beside" }, say(el("option", { value: "" }), "nothing"), ...options());
    this.seed = el("input", { ...text, name: "seed", size: 8, inputmode: "numeric" });

    const another = () => {
      this.seed.value = randomSeed();
      this.#submit();
    };
    this.element = el(
      "form.recipe",
      { submit: (event) => this.#submit(event) },
      el("div.field", {}, field("size", this.size), this.slider),
      field("algorithm", this.first),
      field("beside", this.second),
      field("seed", this.seed),
      say(el("button.primary"), "make"),
      say(el("button.another", { type: "button", click: another }), "another"),
    );
    for (const control of [this.slider, this.first, this.second])
      control.addEventListener("change", () => this.#submit());
  }

  fill() {
    const query = recipe();
    this.size.value = query.get("size") ?? "";
    this.seed.value = query.get("seed") ?? "";
    [this.first.value, this.second.value = ""] = query.getAll("algorithm");
    this.#moveSlider();
  }

  /** @param {string | null} name the field at fault, if any */
  blame(name) {
    for (const input of this.element.querySelectorAll("input")) input.ariaInvalid = input.name === name ? "true" : null;
  }

  #moveSlider() {
    const sides = this.size.value.match(/\d+/g);
    if (sides) this.slider.valueAsNumber = Math.max(...sides.map(Number));
  }

  /** @param {Event} [event] */
  #submit(event) {
    event?.preventDefault();
    go({
      size: this.size.value.trim(),
      algorithm: [this.first.value, this.second.value],
      seed: this.seed.value.trim(),
    });
  }
}
