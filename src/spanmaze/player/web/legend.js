// The key to a figure's colours.

import { el } from "./dom.js";
import { say } from "./i18n.js";

/** @param {Record<string, string>} looks the colour of each thing @param {string} prefix of the keys of their names */
export function legend(looks, prefix = "legend.") {
  const items = Object.entries(looks).map(([thing, look]) => {
    const item = say(el("li", { "data-thing": thing, "data-look": look }), prefix + thing);
    item.style.setProperty("--look", `var(--${look})`);
    return item;
  });
  return el("ul.legend", {}, ...items);
}

/** The part of a key that is about the colours of cells or nodes.
 * @param {{story: {holds: string}}[]} runs @returns {Record<string, string>} */
export function fillsOf(runs) {
  return Object.fromEntries(
    runs.map(({ story }) => (story.holds === "sets" ? ["sets", "set0"] : ["reached", "reached"])),
  );
}
