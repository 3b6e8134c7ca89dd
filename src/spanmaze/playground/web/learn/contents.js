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
export function linkTo(name) {
  /** Following the link here, and not in the browser, leaves every figure as the reader set it. @param {Event} event */
  const click = (event) => {
    if (event instanceof MouseEvent && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    if (location.hash !== `#${name}`) history.pushState(null, "", `#${name}`);
    showAddressed();
  };
  return say(el("a", { href: `#${name}`, click }), `${name}.title`);
}

/** Scroll to the lesson that the address names, if it names one. */
export function showAddressed() {
  const lesson = document.getElementById(location.hash.slice(1));
  lesson?.scrollIntoView();
  lesson?.focus({ preventScroll: true });
}
