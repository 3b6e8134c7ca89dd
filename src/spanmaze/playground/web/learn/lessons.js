// The view with the lessons, and their table.

import { el } from "../../../player/web/dom.js";
import { addWords } from "../../../player/web/i18n.js";
import { about } from "../../../player/web/words-en.js";
import { examples } from "../choices.js";
import { Card, example } from "./card.js";
import { connected } from "./connected.js";
import { contents } from "./contents.js";
import { cutRule } from "./cut-rule.js";
import { favourites } from "./favourites.js";
import { oneRoute } from "./one-route.js";
import { unchecked } from "./unchecked.js";
import { unionFind } from "./union-find.js";

const LESSONS = [unchecked, oneRoute, connected, cutRule, unionFind, favourites];

for (const { name, en, he } of LESSONS) addWords({ en: about(name, en), he: about(name, he) });

/**
 * @param {import("./types.js").Lesson | import("./types.js").FreeLesson} lesson @param {AbortSignal} signal
 * @returns {Promise<import("../page.js").Mount>}
 */
async function load(lesson, signal) {
  if ("load" in lesson) return lesson.load(signal);
  const first = await example(lesson, examples[lesson.name].seed, signal);
  return (parent, closing) => new Card(parent, lesson, first, closing);
}

/** @type {import("../page.js").View} */
export async function lessons(signal) {
  const mounts = await Promise.all(LESSONS.map((lesson) => load(lesson, signal)));
  return (parent, closing) => {
    const element = parent.appendChild(el("div.lessons", {}, contents(LESSONS.map(({ name }) => name))));
    for (const mount of mounts) mount(element, closing);
  };
}
