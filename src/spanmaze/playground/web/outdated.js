// A result that no longer matches the form above it is marked so, and cannot be saved.

import { el } from "../../player/web/dom.js";
import { say } from "../../player/web/i18n.js";

/** All that a form holds, as one text to compare. @param {HTMLFormElement} form */
export const contentOf = (form) => JSON.stringify([...new FormData(form)]);

/**
 * @param {HTMLFormElement} form @param {string} asked its content when the result was asked for
 * @param {HTMLElement} result @param {HTMLButtonElement} save @param {AbortSignal} closing
 */
export function markWhenOutdated(form, asked, result, save, closing) {
  const note = say(el("p.outdated-note", { role: "status" }), "spanned.outdated");
  result.before(note);
  const check = () => {
    save.disabled = contentOf(form) !== asked;
    result.classList.toggle("outdated", save.disabled);
    note.hidden = !save.disabled;
  };
  form.addEventListener("input", check, { signal: closing });
  check();
}
