// The list of the lessons, and the address of each: `?view=learn#NAME`.

import { el } from "../../../player/web/dom.js";
import { addWords, named, say } from "../../../player/web/i18n.js";

addWords({ en: { contents: "The lessons" }, he: { contents: "השיעורים" } });

/** @param {string[]} names */
export function contents(names) {
  const items = names.map((name) => el("li", {}, linkTo(name)));
  return named(el("div.contents.card", { role: "navigation" }, el("ol", {}, ...items)), "contents");
}

/** A lesson's title, as a link to it. @param {string} name */
export const linkTo = (name) => say(el("a", { href: `#${name}` }), `${name}.title`);
