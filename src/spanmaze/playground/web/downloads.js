// The menu that saves the maze in each format.

import { el } from "../../player/web/dom.js";
import { say } from "../../player/web/i18n.js";
import { note, recipe } from "./address.js";
import { ask, request } from "./api.js";
import { formats, solvable, tiled } from "./choices.js";
import { aboutFile } from "./maze-file.js";
import { OptionList } from "./option-list.js";

const FIRST = ["html", "replay", "pdf", "png", "svg"]; // those for people, ahead of those for programs

/** @param {string | undefined} name @param {Blob} content */
export function saveAs(name, content) {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @returns {[URLSearchParams, RequestInit]} */
const aboutMaze = () => aboutFile() ?? [recipe(), {}];

/** @param {(error: unknown) => void} complain */
export function downloads(complain) {
  const solution = el("input", { type: "checkbox", name: "solution" });
  const corridor = new OptionList({ name: "corridor", kind: "TILES", default: 1, offered: [2, 3, 4, 6, 8] });
  corridor.element.addEventListener("change", () => note(corridor.change));

  /** Fetch first, so that a refusal is shown as a sentence and not saved as a file. @param {string} format */
  async function save(format) {
    const [query, options] = aboutMaze();
    query.set("format", format);
    if (solution.checked) query.set("solution", "1");
    menu.open = false;
    const response = await request("download", query, options);
    saveAs(response.headers.get("Content-Disposition")?.split('"')[1], await response.blob());
  }

  /** @param {string} format */
  const button = (format) =>
    say(
      el("button.quiet", { type: "button", "data-format": format, click: () => save(format).catch(complain) }),
      `format.${format}`,
    );
  const buttons = [...new Set([...FIRST, ...formats])].map((name) => /** @type {const} */ ([name, button(name)]));
  const those = (/** @type {boolean} */ ofTiles) =>
    buttons.filter(([format]) => tiled.includes(format) === ofTiles).map(([, each]) => each);
  solution.addEventListener("change", () => {
    for (const [format, each] of buttons) each.disabled = solution.checked && !solvable.includes(format);
  });
  const width = el("label", {}, say(el("span"), "corridor"), corridor.element);
  const maps = el("div", {}, say(el("h3"), "forGames"), ...those(true), width);
  const solved = el("label.solved", {}, solution, say(el("span"), "withSolution"));
  const list = el("div.menu.card", { hidden: true }, el("div", {}, ...those(false)), maps, solved);
  const menu = el("details.downloads", {}, say(el("summary.button"), "download"), list);

  /** Offer only the formats that can hold the board. */
  async function offer() {
    list.hidden = true;
    if (!menu.open) return;
    /** @type {string[]} */
    const fitting = await ask("formats", ...aboutMaze());
    for (const [format, each] of buttons) each.hidden = !fitting.includes(format);
    maps.hidden = !tiled.some((format) => fitting.includes(format));
    width.hidden = Boolean(aboutFile());
    corridor.fill();
    list.hidden = false;
  }
  menu.addEventListener("toggle", () =>
    offer().catch((error) => {
      menu.open = false;
      complain(error);
    }),
  );
  addEventListener("click", ({ target }) => {
    if (target instanceof Node && !menu.contains(target)) menu.open = false;
  });
  menu.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") menu.open = false;
  });
  return menu;
}
