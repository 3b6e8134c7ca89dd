// The menu that saves the maze in each format.

import { el } from "../../player/web/dom.js";
import { say } from "../../player/web/i18n.js";
import { recipe } from "./address.js";
import { request } from "./api.js";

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
  const list = el("div.menu", {}, ...buttons, el("label", {}, solution, say(el("span"), "withSolution")));
  const menu = el("details.downloads", {}, say(el("summary.button"), "download"), list);
  addEventListener("click", ({ target }) => {
    if (target instanceof Node && !menu.contains(target)) menu.open = false;
  });
  menu.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") menu.open = false;
  });
  return menu;
}
