// The view of a maze from a file: what is known of it, and the maze to play.

import { el } from "../../player/web/dom.js";
import { say } from "../../player/web/i18n.js";
import { go } from "./address.js";
import { ask, signals } from "./api.js";
import { downloads } from "./downloads.js";
import { EndPicker } from "./end-picker.js";
import { resumeGame } from "./games.js";
import { aboutFile, acceptDrops, opened, openFile } from "./maze-file.js";
import { showing } from "./on-screen.js";

/**
 * @typedef {object} Opened
 * @property {Record<string, any>} report as from `spanmaze inspect --json`
 * @property {import("../../player/web/types.js").GameData | null} game null if the maze is too large for a page
 * @property {number[] | null} rows of each cell
 * @property {number[] | null} columns
 */

/** The controls above the view. @param {(error: unknown) => void} complain */
export function fileBar(complain) {
  const take = (/** @type {File | undefined} */ file) => openFile(file).catch(complain);
  const input = el("input", { type: "file", name: "maze", hidden: true });
  input.addEventListener("change", async () => {
    await take(input.files?.[0]);
    input.value = "";
  });
  acceptDrops(take);
  const name = el("bdi.file-name");
  addEventListener("popstate", () => {
    name.textContent = opened.file?.name ?? "";
  });
  const choose = say(el("button.primary", { type: "button", click: () => input.click() }), "open.choose");
  return el("div.file-bar", {}, choose, input, name, legendForm(), downloads(complain));
}

/** Fields for the symbols of a grid. They show once there is a file. */
function legendForm() {
  const fields = Object.entries({ wall: "0,4", marks: "2,3" }).map(([name, placeholder]) =>
    el("input", { type: "text", name, placeholder, dir: "ltr", autocomplete: "off", autocapitalize: "off" }),
  );
  const labels = fields.map((field) => el("label", {}, say(el("span"), `open.${field.name}`), field));
  const form = el("form.symbols", { hidden: true }, ...labels, say(el("button", { type: "submit" }), "open.readAgain"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    opened.legend = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
    opened.ends = {}; // they may now be inside walls
    go({});
  });
  addEventListener("popstate", () => {
    form.hidden = !opened.file;
    for (const field of fields) field.value = opened.legend[field.name] ?? "";
  });
  return form;
}

/** @type {import("./page.js").View} */
export async function open(signal) {
  const [query, options] = aboutFile() ?? [];
  if (!query)
    return (parent) => parent.append(el("div.invitation", {}, say(el("h2"), "open.drop"), say(el("p"), "open.kinds")));
  /** @type {Opened} */
  const data = await ask("inspect", query, { ...options, signal });
  return (parent, closing) => {
    showing([query, { ...options }], closing);
    const { report, game } = data;
    const summary = findings(report);
    const element = parent.appendChild(el("div.opened", {}, summary));
    if (!game) return element.append(say(el("p.invitation"), "open.tooLarge"));
    const nextClosing = signals(closing);
    /** @param {string[]} wanted the ends to choose; with none, the game begins */
    const show = (wanted) => {
      element.replaceChildren(summary);
      if (wanted.length) new EndPicker(element, game, wanted, (cells) => keepEnds(data, cells), nextClosing()).focus();
      else resumeGame(element, game, nextClosing()).focus();
    };
    const missing = [report.start ? [] : ["start"], report.goals.length ? [] : ["goal"]].flat();
    const click = () => show(["start", "goal"]);
    if (!missing.length) summary.append(say(el("button.quiet", { click }), "open.otherEnds"));
    show(missing);
  };
}

/** @param {Opened} data @param {Record<string, number>} cells */
function keepEnds({ rows, columns }, cells) {
  for (const [end, cell] of Object.entries(cells)) {
    opened.ends[end] = `${rows?.[cell]},${columns?.[cell]}`;
  }
  go({});
}

/** @param {Record<string, any>} report */
function findings(report) {
  const solved = report.unique_solution ? "one" : report.solution_moves === null ? "none" : "several";
  const verdict = report.unique_solution === null ? "unknown" : solved;
  const figures = ["solution_moves", "cells", "regions", "loops", "dead_ends"]
    .filter((name) => report[name] !== null)
    .map((name) => el("div", {}, say(el("dt"), `found.${name}`), el("dd", {}, report[name].toLocaleString("en"))));
  const heading = say(el("h2", { "data-verdict": verdict }), `verdict.${verdict}`);
  const perfect = report.perfect ? [say(el("p"), "found.perfect")] : [];
  return el("section.findings", {}, heading, ...perfect, el("dl", {}, ...figures));
}
