// A short list of usual numbers. It also shows any other that the address holds.

import { el } from "../../player/web/dom.js";
import { current } from "./address.js";

export class NumberList {
  /** @param {string} name @param {number[]} usual the default first @param {(value: number) => string} label */
  constructor(name, usual, label = String) {
    this.usual = usual;
    this.label = label;
    this.element = el("select", { name });
  }

  fill() {
    const given = Number(current(this.element.name) || this.usual[0]);
    const values = [...new Set([...this.usual, given])].filter(Number.isFinite).sort((a, b) => a - b);
    this.element.replaceChildren(
      ...values.map((value) => el("option", { value, selected: value === given }, this.label(value))),
    );
  }

  /** As the address holds it: empty for the default. */
  get value() {
    return Number(this.element.value) === this.usual[0] ? "" : this.element.value;
  }
}
