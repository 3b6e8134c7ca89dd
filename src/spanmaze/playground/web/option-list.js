// The list of values for one option of a recipe. It also shows any other number that the address holds.

import { el } from "../../player/web/dom.js";
import { say } from "../../player/web/i18n.js";
import { current } from "./address.js";

export class OptionList {
  /** @param {import("./choices.js").Option} option */
  constructor(option) {
    this.option = option;
    this.element = el("select", { name: option.name });
  }

  fill() {
    const { name, kind, offered, default: usual } = this.option;
    const given = this.#valueOf(current(name)?.toLowerCase());
    const values = new Set([usual, ...offered, typeof given === "number" ? given : usual]);
    const items = [...values]
      .sort((a, b) => Number(a) - Number(b) || 0)
      .map((value) => {
        const item = el("option", { value: String(value ?? ""), selected: value === given });
        if (typeof value !== "number") return say(item, value === null ? "any" : `${value}.name`);
        item.append(kind === "SHARE" ? `${Number((100 * value).toFixed(4))}%` : String(value));
        return item;
      });
    this.element.replaceChildren(...items);
  }

  /** What a text in the address stands for. @param {string | undefined} text */
  #valueOf(text) {
    if (!text) return this.option.default;
    if (typeof this.option.default === "boolean") return text === "1" || text === "true";
    return Number.isFinite(Number(text)) ? Number(text) : text;
  }

  /** The change that puts the chosen value in the address, where the default is left out. */
  get change() {
    const { name, value } = this.element;
    return { [name]: value === String(this.option.default) ? "" : value };
  }
}
