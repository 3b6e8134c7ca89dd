// The view with the lessons, and their table.

import { el } from "../../../player/web/dom.js";
import { addWords } from "../../../player/web/i18n.js";
import { about } from "../../../player/web/words-en.js";
import { Card, example } from "./card.js";
import { connected } from "./connected.js";
import { cutRule } from "./cut-rule.js";
import { oneRoute } from "./one-route.js";
import { unchecked } from "./unchecked.js";
import { unionFind } from "./union-find.js";

const LESSONS = [unchecked, oneRoute, connected, cutRule, unionFind];

for (const { name, en, he } of LESSONS) addWords({ en: about(name, en), he: about(name, he) });

/** @type {import("../page.js").View} */
export async function lessons(signal) {
  const examples = await Promise.all(LESSONS.map((lesson) => example(lesson, lesson.recipe.seed, signal)));
  return (parent) => {
    const closing = new AbortController();
    const element = parent.appendChild(el("div.lessons"));
    for (const [index, lesson] of LESSONS.entries()) new Card(element, lesson, examples[index], closing.signal);
    return {
      close() {
        closing.abort();
        element.remove();
      },
    };
  };
}
