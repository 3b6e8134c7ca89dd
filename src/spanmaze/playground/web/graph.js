// The view of a pasted graph: the figures of its spanning forest, and both algorithms at work on it.

import { el } from "../../player/web/dom.js";
import { say } from "../../player/web/i18n.js";
import { Replay } from "../../player/web/replay.js";
import { onSettings } from "../../player/web/settings.js";
import { go } from "./address.js";
import { ask, Refusal } from "./api.js";
import { limits } from "./choices.js";
import { saveAs } from "./downloads.js";
import { Editor } from "./editor.js";
import { keepFields } from "./kept.js";
import { contentOf, markWhenOutdated } from "./outdated.js";
import { shown } from "./refusals/wording.js";

const EXAMPLE = "A B 4\nA C 3\nB C 6\nB D 2\nC D 7\nC E 9\nD E 5\nD F 12\nE F 8\nE G 10\nF G 1\n";
const RIVALS = ["prim-weighted", "boruvka"]; // of Kruskal, in the replay
const FIGURES = ["weight", "total_weight", "saving", "components", "nodes", "edges", "tree_edges"];

const text = el("textarea", { name: "edges", rows: 5 }, EXAMPLE);
const editor = new Editor(text);
const reading = el("details");
const form = el("form.graph-form");

/** The controls above the view. They outlive it, so the text survives an error or a visit to another tab. */
export function graphForm() {
  reading.append(
    say(el("summary"), "pasted.reading"),
    ...["weight", "nodes", "no-edge"].map((name) => option(name, el("input", { type: "text", name, dir: "auto" }))),
    option("layout", menu("layout", ["edges", "matrix", "points", "places"])),
    option("header", menu("header", ["yes", "no"])),
    option("comments", menu("comments", ["yes", "no"])),
    option("merge-names", menu("merge-names", ["yes", "no"])),
    option("decimal", menu("decimal", ["point", "comma"])),
  );
  const maximum = el("input", { type: "checkbox", name: "maximum", value: "yes", change: () => go({}) });
  const rivals = RIVALS.map((value) => say(el("option", { value }), `${value}.name`));
  const rival = el("select", { name: "versus", change: () => go({}) }, ...rivals);
  form.append(
    el("label.edges", {}, say(el("span"), "pasted.edges"), editor.element),
    el(
      "div.controls",
      {},
      say(el("button.primary"), "pasted.span"),
      el("label", {}, maximum, say(el("span"), "pasted.maximum")),
      el("label.field", {}, say(el("span"), "pasted.beside"), rival),
      reading,
    ),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    go({});
  });
  keepFields(form, "graph");
  return form;
}

/** A labelled control. @param {string} name @param {Element} control */
function option(name, control) {
  return el("label.field", {}, say(el("span"), `pasted.${name}`), control);
}

/** @param {string} name @param {string[]} values */
function menu(name, values) {
  const options = ["", ...values].map((value) => say(el("option", { value }), `pasted.as.${value || "found"}`));
  return el("select", { name, change: () => go({}) }, ...options);
}

/** @type {import("./page.js").View} */
export async function graph(signal) {
  const asked = contentOf(form);
  editor.mark(0);
  const body = new Blob([text.value]);
  if (body.size > limits.pasted) throw new Refusal("", "pasted");
  const query = new URLSearchParams();
  for (const [name, value] of new FormData(form)) if (value && name !== text.name) query.set(name, String(value));
  /** @type {{figures: Record<string, string>, read_as: import("./refusals/wording.js").Value, csv: string, replay: import("../../player/web/types.js").NetworkData | null}} */
  const data = await ask("graph", query, { method: "POST", body, signal }).catch((error) => {
    if (error instanceof Refusal && error.controls.length) reading.open = true;
    editor.mark(Number(error.values?.line ?? 0));
    throw error;
  });
  return (parent, closing) => {
    const figures = FIGURES.filter((name) => name in data.figures).map((name) =>
      el(
        "div",
        {},
        say(el("dt"), `spanned.${name}`),
        el("dd", { "data-figure": name, dir: "ltr" }, data.figures[name]),
      ),
    );
    const save = say(el("button.quiet", { click: () => saveAs("tree.csv", new Blob([data.csv])) }), "spanned.save");
    const how = el("span", {}, shown(data.read_as));
    onSettings(() => how.replaceChildren(shown(data.read_as)), closing);
    const readAs = el("p.read-as", {}, say(el("span"), "spanned.readAs"), " ", how);
    const findings = el("section.findings", {}, el("dl", {}, ...figures), save, readAs);
    const element = parent.appendChild(el("div.spanned", {}, findings));
    markWhenOutdated(form, asked, element, save, closing);
    if (data.replay) new Replay(element, data.replay, closing);
    else element.append(say(el("p.invitation"), "pasted.tooLarge"));
  };
}
