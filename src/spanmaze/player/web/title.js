// The title of a saved page, in the reader's language.

import { addWords, hasWords, isolated, t } from "./i18n.js";

/**
 * @typedef {object} About as from `player/pages.py`
 * @property {string} shape
 * @property {string} size
 * @property {string | null} seed as text, so that it is shown without commas
 * @property {boolean} woven
 * @property {number} floors
 * @property {string} [algorithm]
 * @property {string | null} [difficulty]
 * @property {Record<string, number>} [finishes]
 */

// The English title is the one in the file.
addWords({
  he: {
    "title.square": "מבוך ריבועים {size}",
    "title.hex": "מבוך משושים {size}",
    "title.triangle": "מבוך משולשים {size}",
    "title.circle": "מבוך עגול, {size} טבעות",
    "title.maze": "מבוך {size}",
    "title.woven": "עם גשרים",
    "title.floors": "{floors} קומות",
    "title.easy": "רמה קלה",
    "title.medium": "רמה בינונית",
    "title.hard": "רמה קשה",
    "title.seed": "זרע {seed}",
    "title.rooms": "חדרים: {amount}",
    "title.loops": "מעגלים: {amount}",
  },
});

/** @param {About} about @param {string} english */
export function titleOf({ shape, size, seed, woven, floors, algorithm, difficulty, finishes = {} }, english) {
  if (!hasWords("title.maze")) return english;
  /** @param {string} key @param {Record<string, string | number>} [values] */
  const known = (key, values) => (hasWords(key) ? t(key, values) : "");
  const parts = [
    (size !== "1" && known(`title.${shape}`, { size })) || t("title.maze", { size }),
    woven && t("title.woven"),
    floors > 1 && t("title.floors", { floors }),
    algorithm && (known(`${algorithm}.name`) || isolated(algorithm)),
    known(`title.${difficulty}`),
    seed && t("title.seed", { seed }),
    ...Object.entries(finishes).map(([name, amount]) => known(`title.${name}`, { amount })),
  ];
  return parts.filter(Boolean).join(", ");
}
