// A static site has no server to ask. It has some answers as files, and a Python of its own for the rest.

import { el } from "../../../player/web/dom.js";
import { addWords, say } from "../../../player/web/i18n.js";
import { Python } from "./python.js";

addWords({
  en: {
    "python.starting": "Loading Python…",
    "python.failed":
      "Python could not start in this browser, or it stopped. Check the connection and try again. The page needs a recent browser that allows WebAssembly.",
  },
  he: {
    "python.starting": "פייתון בטעינה…",
    "python.failed":
      "לא הצלחנו להפעיל את פייתון בדפדפן, או שהוא נעצר. בדקו את החיבור ונסו שוב. הדף דורש דפדפן עדכני שמאפשר WebAssembly.",
  },
});

/** On a site, the seed of the first screen, which was worked out beforehand. Undefined where there is a server. */
export const siteSeed = document.documentElement.dataset.site;

/** A Python that says in a corner when it is starting, or cannot. @param {boolean} [mayNeverEnd] as for `Python` */
export function newPython(mayNeverEnd) {
  const note = el("p.python-note.card", { role: "status" });
  return new Python((isStarting, failure) => {
    if (failure) console.warn(failure);
    if (isStarting || failure) document.body.append(say(note, failure ? "python.failed" : "python.starting"));
    else note.remove();
  }, mayNeverEnd);
}

const python = newPython();

/** @type {Promise<Record<string, string>> | undefined} the file of each question */
let prepared;

let isWarming = false;

/** Start Python soon after the first screen has loaded. The Code tab starts its own, and two at once are slow. */
function warmUp() {
  if (isWarming) return;
  isWarming = true;
  setTimeout(() => {
    isWarming = document.body.dataset.view !== "code";
    if (isWarming) python.start();
  }, 300);
}

/** @param {import("./python.js").Question} question @param {AbortSignal | null} [signal] */
export async function askSite(question, signal) {
  warmUp();
  prepared ??= fetch("answers/index.json", { cache: "no-cache" })
    .then((response) => response.json())
    .catch(() => ({}));
  const query = new URLSearchParams(question.query);
  query.sort();
  const file = !question.body && (await prepared)[`${question.name}?${query}`];
  const ready = file && (await fetch(file, { signal }).catch(() => undefined));
  return ready instanceof Response && ready.ok ? ready : python.ask(question, signal);
}
