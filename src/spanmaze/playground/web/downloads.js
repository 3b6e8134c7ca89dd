// The menu that saves the maze in each format.

import { el } from "../../player/web/dom.js";
import { say } from "../../player/web/i18n.js";
import { recipe } from "./address.js";
import { ask, request } from "./api.js";

/** @param {string[]} formats @param {(error: unknown) => void} complain */
export function downloads(formats, complain) {
  const solution = el("input", { type: "checkbox", name: "solution" });

  /** Fetch first, so that a refusal is shown as a sentence and not saved as a file. @param {string} format */
  async function save(format) {
    const query = recipe();
    query.set("format", format);
    if (solution.checked) query.set("solution", "1");
    menu.open = false;
    const response = await request("download", query);
    const name = response.headers.get("Content-Disposition")?.split('"')[1];
    const href = URL.createObjectURL(await response.blob());
    el("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  const buttons = [...formats, "replay"].map((format) =>
    say(
      el("button.quiet", { type: "button", "data-format": format, click: () => save(format).catch(complain) }),
      `format.${format}`,
    ),
  );
  const list = el("div.menu", { hidden: true }, ...buttons, el("label", {}, solution, say(el("span"), "withSolution")));
  const menu = el("details.downloads", {}, say(el("summary.button"), "download"), list);
  /** Offer only the formats that can hold the board. */
  async function offer() {
    list.hidden = true;
    if (!menu.open) return;
    /** @type {string[]} */
    const fitting = await ask("formats", recipe());
    formats.forEach((format, index) => {
      buttons[index].hidden = !fitting.includes(format);
    });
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
