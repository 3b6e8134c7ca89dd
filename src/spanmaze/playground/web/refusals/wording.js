// From the code and the values of an error in Python to a sentence in the reader's language.
//
// In a wording, {name} is one of the values, and [key] is the label of a control, in quotation marks.
// A value called `line` or `edge` goes before the sentence by itself.

import { hasWords, isolated, t } from "../../../player/web/i18n.js";
import { fileWordings } from "./file.js";
import { graphWordings } from "./graph.js";
import { readAsWordings } from "./read-as.js";
import { recipeWordings } from "./recipe.js";

/**
 * @typedef {Record<string, [string, string]>} Wordings by code, in English and in Hebrew
 * @typedef {{code: string, values: Values}} Phrase as `Phrase` in `base/errors.py`
 * @typedef {string | number | Phrase | (string | Phrase)[]} Value
 * @typedef {{[name: string]: Value}} Values
 */

/** The frame of a sentence and, under `field.`, what is said of an error without a code. @type {Wordings} */
const general = {
  "at.line": ["Line {line}: ", "שורה {line}: "],
  "at.edge": ["Edge {edge}: ", "קשת {edge}: "],
  label: ["“{label}”", "„{label}”"],
  "field.file": [
    "Choose another file, or save this one again as a picture or as text.",
    "בחרו קובץ אחר, או שמרו את המבוך מחדש כתמונה או כטקסט.",
  ],
  "field.graph": [
    "The graph could not be read. Give an edge a line: two nodes and a weight.",
    "אי אפשר לקרוא את הגרף. כתבו קשת אחת בכל שורה: שני צמתים ומשקל.",
  ],
  "field.picture": [
    "No maze can be made from this picture. Choose one of a clear shape on a plain background.",
    "אי אפשר לבנות מבוך מהתמונה. בחרו תמונה של צורה ברורה על רקע אחיד.",
  ],
  "field.word": ["No maze can be made from this word. Try another.", "אי אפשר לבנות מבוך מהמילה הזו. נסו מילה אחרת."],
  "field.labelled": [
    "The value of [{field}] cannot be used. Choose another.",
    "הערך בשדה [{field}] אינו מתאים. בחרו ערך אחר.",
  ],
  "field.none": [
    "That could not be done. Try other choices, or reload the page.",
    "הפעולה לא הצליחה. נסו לשנות את הבחירות, או טענו את הדף מחדש.",
  ],
};

export const wordings = { ...general, ...recipeWordings, ...fileWordings, ...graphWordings, ...readAsWordings };

const LONGEST = 160; // characters of one value
const SLOT = /\[([\w.{}-]+)\]|\{(\w+)\}/g;
const isHebrew = () => document.documentElement.lang === "he";

/** The words of a code, as plain text. @param {string} code @param {Values} values @returns {string} */
function worded(code, values) {
  return wordings[code][Number(isHebrew())].replace(SLOT, (_, key, name) =>
    key ? worded("label", { label: labelOf(keyOf(key, values)) }) : shown(values[name] ?? ""),
  );
}

/** The cause and the way out. @param {string | null} field @param {string | null} code @param {Values} values */
export function sentenceOf(field, code, values) {
  if (!code || !Object.hasOwn(wordings, code)) {
    if (hasWords(`refused.${field}`)) return t(`refused.${field}`);
    if (`field.${field}` in wordings) return worded(`field.${field}`, {});
    return field && labelKey(field) ? worded("field.labelled", { field }) : worded("field.none", {});
  }
  const place = ["line", "edge"].find((name) => name in values);
  const sentence = worded(code, values);
  const opensWithPhrase = wordings[code][0].startsWith("{place}");
  const capital = opensWithPhrase ? sentence[0].toUpperCase() + sentence.slice(1) : sentence;
  return (place ? worded(`at.${place}`, values) : "") + capital;
}

/** The keys of the labels that a code's words name. @param {string | null} code @param {Values} values */
export function controlsOf(code, values) {
  const slots = [...(wordings[code ?? ""]?.[0] ?? "").matchAll(SLOT)];
  return slots.filter(([, key]) => key).map(([, key]) => keyOf(key, values));
}

/** A value as text. Text from the user is isolated, so that it cannot reorder the words around it.
 * @param {Value} value @returns {string} */
export function shown(value) {
  if (Array.isArray(value)) return value.map(shown).join(", ");
  if (typeof value === "object") return worded(value.code, value.values);
  const whole = value.toLocaleString("en").replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ");
  const text = whole.length > LONGEST ? `${whole.slice(0, LONGEST)}…` : whole;
  const isMixed = isHebrew() ? !/^[\d\p{Script=Hebrew}]*$/u.test(text) : /[\u0590-\u08ff]/.test(text);
  return isMixed ? isolated(text) : text;
}

/** @param {string} key such as "pasted.{option}" @param {Values} values */
const keyOf = (key, values) => key.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @param {string} key a label's, or an option's name */
const labelKey = (key) => [`option.${key}`, key].find((each) => hasWords(each));

/** A control without words goes by its name. @param {string} key */
function labelOf(key) {
  const known = labelKey(key);
  return known ? t(known) : key.replace(/^format\.|\.name$/, "");
}
