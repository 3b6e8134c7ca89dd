// The menu that saves the maze on the screen, in each format.

import { el } from "../../player/web/dom.js";
import { say, t } from "../../player/web/i18n.js";
import { current, note } from "./address.js";
import { ask, oneAtATime, request } from "./api.js";
import { formats, solvable, tiled } from "./choices.js";
import { aboutShown, onShown } from "./on-screen.js";
import { OptionList } from "./option-list.js";

const FIRST = ["html", "replay", "pdf", "png", "svg"]; // those for people, ahead of those for programs
const OF_THE_BOARD = ["squares", "links"]; // obstacles to many formats at once

/** @param {string | undefined} name @param {Blob} content */
export function saveAs(name, content) {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {(error: unknown) => void} complain */
export function downloads(complain) {
  const solution = el("input", { type: "checkbox", name: "solution" });
  const title = el("input", { type: "text", name: "title", dir: "auto", autocomplete: "off", maxlength: 100 });
  title.addEventListener("input", () => note({ title: title.value.trim() }));
  title.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault()); // it would send the form
  const corridor = new OptionList({ name: "corridor", kind: "TILES", default: 1, offered: [2, 3, 4, 6, 8] });
  corridor.element.addEventListener("change", () => note(corridor.change));

  /** Fetch first, so that a refusal is shown as a sentence and not saved as a file. @param {string} format */
  async function save(format) {
    const [query, options] = aboutShown() ?? [];
    if (!query) return;
    query.delete("corridor"); // the menu's list may have changed since the maze was made
    if (!width.hidden && corridor.change.corridor) query.set("corridor", corridor.change.corridor);
    query.set("format", format);
    query.set("lang", document.documentElement.lang);
    query.set("title", title.value.trim());
    if (solution.checked) query.set("solution", "1");
    menu.open = false;
    const response = await request("download", query, options);
    saveAs(response.headers.get("Content-Disposition")?.split('"')[1], await response.blob());
  }

  const rows = [...new Set([...FIRST, ...formats])].map((format) => {
    const click = () => save(format).catch(complain);
    const button = say(el("button.quiet", { type: "button", "data-format": format, click }), `format.${format}`);
    const reason = el("small.reason");
    return { format, button, reason, element: el("div", {}, button, reason) };
  });
  const those = (/** @type {boolean} */ ofTiles) =>
    rows.filter(({ format }) => tiled.includes(format) === ofTiles).map(({ element }) => element);
  const width = el("label", {}, say(el("span"), "corridor"), corridor.element);
  const maps = el("div", {}, say(el("h3"), "forGames"), ...those(true), width);
  const sharedReason = el("small.reason.shared");
  const titled = el("label.titled", {}, say(el("span"), "title"), title);
  const solved = el("label.solved", {}, solution, say(el("span"), "withSolution"));
  const list = el(
    "div.menu.card",
    { hidden: true },
    el("div", {}, ...those(false)),
    maps,
    sharedReason,
    titled,
    solved,
  );
  const summary = say(el("summary.button"), "download");
  const menu = el("details.downloads", {}, summary, list);

  /** @type {Record<string, string | null>} why each format cannot hold the maze; see `formats` in files.py */
  let obstacles = {};

  /** A format that cannot be had says why. The many that the board rules out share one line. */
  function fill() {
    const shared = OF_THE_BOARD.find((obstacle) => Object.values(obstacles).includes(obstacle));
    for (const { format, button, reason, element } of rows) {
      const obstacle = obstacles[format];
      const lacksSolution = solution.checked && !solvable.includes(format);
      element.hidden = obstacle === undefined || obstacle === shared;
      button.disabled = Boolean(obstacle) || lacksSolution;
      button.title = lacksSolution ? t("unfit.solution") : "";
      reason.hidden = !obstacle;
      if (obstacle) say(reason, `unfit.${obstacle}`);
    }
    sharedReason.hidden = !shared;
    if (shared) say(sharedReason, `unfit.${shared}`);
    maps.hidden = tiled.every((format) => obstacles[format] === shared);
  }

  const run = oneAtATime((error) => {
    menu.open = false;
    complain(error);
  });
  /** @param {AbortSignal} signal */
  async function offer(signal) {
    const [query, options] = aboutShown() ?? [];
    menu.inert = !query;
    list.hidden = true;
    if (!menu.open || !query) return;
    obstacles = await ask("formats", query, { ...options, signal });
    fill();
    width.hidden = Boolean(options?.body) || maps.hidden;
    corridor.fill();
    title.value = current("title") ?? "";
    list.hidden = false;
  }
  run(offer);
  onShown(() => run(offer));
  menu.addEventListener("toggle", () => run(offer));
  solution.addEventListener("change", fill);
  addEventListener("click", ({ target }) => {
    if (target instanceof Node && !menu.contains(target)) menu.open = false;
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") menu.open = false;
  });
  return menu;
}
