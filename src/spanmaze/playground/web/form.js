// The recipe's controls. They write to the address, and are filled from it.

import { el } from "../../player/web/dom.js";
import { named, say } from "../../player/web/i18n.js";
import { current, DEFAULT_SOLVERS, go, randomSeed, recipe, solversChosen } from "./address.js";
import { copyOf } from "./api.js";
import { algorithms, limits, looks, NEW_BOARD, options, shapes, solvers } from "./choices.js";
import { hold, picture } from "./mask.js";
import { OptionList } from "./option-list.js";
import { longest, reshaped, scaled, sidesOf } from "./sizes.js";

/** @param {HTMLInputElement | HTMLSelectElement} control @param {string} key of its label */
const field = (control, key = control.name) =>
  el("label.field", { "data-field": control.name }, say(el("span"), key), control);

/** @param {string} name @param {string[]} values @param {string} [none] the words for an empty choice */
function select(name, values, none) {
  const items = values.map((value) => say(el("option", { value }), `${value}.name`));
  return el("select", { name }, ...(none ? [say(el("option", { value: "" }), none)] : []), ...items);
}

const FOLDED = ["weave", "floors", "endpoints", "closed", "look"]; // behind a button, unless the address uses one

/** A button that shows and hides other controls, by way of the style sheet. @param {string} key */
function unfolder(key) {
  const button = say(el(`button.${key}`, { type: "button", "aria-expanded": "false" }), key);
  button.addEventListener("click", () => {
    button.ariaExpanded = String(button.ariaExpanded === "false");
  });
  return button;
}

/** The row of the form in which an option stands. @param {import("./choices.js").Option} option */
const rowOf = ({ name, shapesTree }) => (FOLDED.includes(name) ? "folded" : shapesTree ? "tree" : "board");

const currentShape = () => current("shape") || "square";

export class RecipeForm {
  /** The proportions that the slider keeps. */
  #sides = [1, 1];

  /** @param {(error: unknown) => void} complain */
  constructor(complain) {
    const text = { type: "text", dir: "ltr", autocomplete: "off", spellcheck: "false" };
    this.shape = select("shape", shapes);
    this.size = el("input", { ...text, name: "size", size: 6, input: () => this.#moveSlider() });
    this.sizeField = field(this.size);
    this.slider = named(el("input", { type: "range", name: "side", min: 2 }), "size");
    this.slider.addEventListener("input", () => {
      const long = this.slider.valueAsNumber; // a word or a picture has proportions of its own
      this.size.value = current("mask") ? String(long) : scaled(this.#sides, long, limits);
    });
    this.word = el("input", { ...text, name: "word", dir: "auto", maxlength: 100 });
    this.file = el("input", { type: "file", name: "picture", accept: ".png,.jpg,.jpeg,.svg", hidden: true });
    this.file.addEventListener("change", () => this.#upload().catch(complain));
    this.unmask = say(el("button.unmask", { type: "button", click: () => this.#usePicture() }), "unmask");
    this.locked = say(el("p.locked"), "locked");
    this.lists = options.filter(({ offered }) => offered.length).map((option) => new OptionList(option));
    const optionFields = (/** @type {string} */ row) =>
      this.lists
        .filter(({ option }) => rowOf(option) === row)
        .map(({ element }) => field(element, `option.${element.name}`));
    this.look = select("look", looks);
    this.first = select("algorithm", algorithms);
    this.firstField = field(this.first);
    this.second = select("beside", algorithms, "nothing");
    this.solver = select("solve", solvers);
    this.rival = select("rival", solvers, "nothing");
    this.modes = ["making", "solving"].map((mode) =>
      say(el("button", { type: "button", "data-mode": mode, click: () => this.#submit(undefined, mode) }), mode),
    );
    /** It goes beside the tabs, where there is room. */
    this.modeSwitch = named(el("div.modes", { role: "group" }, ...this.modes), "modes");
    this.seed = el("input", { ...text, name: "seed", size: 8, dir: "auto", autocapitalize: "off" });

    const another = () => {
      this.seed.value = randomSeed();
      this.#submit();
    };
    this.unfold = unfolder("unfold");
    this.actions = el(
      "div.actions",
      {},
      unfolder("more"),
      say(el("button.primary"), "make"),
      say(el("button.another", { type: "button", click: another }), "another"),
    );
    this.element = el(
      "form.recipe",
      { submit: (event) => this.#submit(event) },
      el(
        "div.row",
        {},
        field(this.shape),
        el("div.field.sizing", {}, this.sizeField, this.slider),
        field(this.word),
        say(el("button.upload", { type: "button", click: () => this.file.click() }), "picture"),
        this.file,
        this.unmask,
        ...optionFields("board"),
        this.unfold,
        this.locked,
      ),
      el("div.row.folded", {}, ...optionFields("folded"), field(this.look)),
      el(
        "div.row",
        {},
        field(this.solver),
        field(this.rival, "beside"),
        this.firstField,
        field(this.second),
        ...optionFields("tree"),
        field(this.seed),
        this.actions,
      ),
    );
    for (const control of [this.slider, ...this.element.querySelectorAll("select")])
      control.addEventListener("change", () => this.#submit());
  }

  fill() {
    const query = recipe();
    for (const input of [this.size, this.word, this.seed]) input.value = query.get(input.name) ?? "";
    this.shape.value = currentShape();
    this.look.value = current("look") || looks[0];
    for (const list of this.lists) list.fill();
    if (FOLDED.some(current)) this.unfold.ariaExpanded = "true";
    this.element.classList.toggle("weaves", currentShape() === "square" || Boolean(current("weave")));
    [this.first.value, this.second.value = ""] = query.getAll("algorithm");
    const chosen = solversChosen();
    const mode = chosen.length ? "solving" : "making";
    if (chosen.length || !this.element.dataset.mode) {
      [this.solver.value, this.rival.value = ""] = chosen.length ? chosen : DEFAULT_SOLVERS;
    }
    this.element.dataset.mode = mode;
    for (const button of this.modes) button.ariaPressed = String(button.dataset.mode === mode);
    say(this.firstField.children[0], chosen.length && current("view") !== "play" ? "madeBy" : "algorithm");
    say(this.sizeField.children[0], this.shape.value === "circle" ? "rings" : "size");

    const hasSource = Boolean(current("word") || picture());
    const isLocked = Boolean(current("mask")) && !hasSource;
    this.unmask.hidden = !hasSource && !isLocked;
    this.locked.hidden = !isLocked;
    for (const control of [this.shape, this.size, this.slider]) control.disabled = isLocked;
    this.#moveSlider();
  }

  /** @param {string | null} name the field at fault, if any */
  blame(name) {
    for (const control of this.element.querySelectorAll("input, select")) {
      control.ariaInvalid = control.getAttribute("name") === name ? "true" : null;
    }
  }

  #moveSlider() {
    this.#sides = sidesOf(this.size.value);
    this.slider.max = String(longest(this.#sides, this.shape.value, limits));
    this.slider.valueAsNumber = Math.max(...this.#sides);
  }

  async #upload() {
    const [file] = this.file.files ?? [];
    if (!file) return;
    try {
      this.#usePicture(await copyOf(file, limits.upload));
    } finally {
      this.file.value = "";
    }
  }

  /** Begin again from this picture, or from a whole board. @param {File} [file] */
  #usePicture(file) {
    hold(file);
    go({ ...NEW_BOARD, word: "", size: "" });
  }

  /** The changes to the board's part of the address. A new word or shape picks its own size, unless one was typed.
   * @returns {Record<string, string>} */
  #board() {
    const [shape, word] = [this.shape.value, this.word.value.trim()];
    let size = this.size.value.trim();
    const resized = size !== (current("size") ?? "");
    const reworded = word !== (current("word") ?? "");
    if (!resized && !reworded && shape === currentShape()) return {};
    const file = word ? undefined : picture();
    hold(file);
    if (!resized) size = reworded || word || file ? "" : reshaped(size, currentShape(), shape, limits);
    return { shape: shape === "square" ? "" : shape, size, word, ...NEW_BOARD };
  }

  /** @param {Event} [event] @param {string} [mode] whether to watch the making or the solving */
  #submit(event, mode = this.element.dataset.mode) {
    event?.preventDefault();
    go({
      ...this.#board(),
      ...Object.assign({}, ...this.lists.map((list) => list.change)),
      ...(this.shape.value !== "square" && { corridor: "", weave: "" }), // only squares have tiles and crossings
      look: this.look.value === looks[0] ? "" : this.look.value,
      algorithm: [this.first.value, this.second.value],
      solve: mode === "solving" ? [this.solver.value || DEFAULT_SOLVERS[0], this.rival.value] : [],
      seed: this.seed.value.trim(),
    });
  }
}
