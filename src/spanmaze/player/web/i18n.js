// Words in the reader's language. Elements made by `say` and `named` follow a change of language by themselves.

import { en } from "./words-en.js";
import { he } from "./words-he.js";

/** @type {Record<string, Record<string, string>>} */
const words = { en: { ...en }, he: { ...he } };

/** @param {Record<string, Record<string, string>>} tables more words, by language */
export function addWords(tables) {
  for (const [language, table] of Object.entries(tables)) Object.assign(words[language], table);
}

/** @param {string} key */
export const hasWords = (key, language = document.documentElement.lang) => key in words[language];

/** A shape, an algorithm, an option or a format that has no words goes by the name in its table. @param {string} key */
function nameIn(key) {
  const name = key.replace(/^(format|option)\.|\.name$/, "");
  if (name === key) throw new Error(`There are no words for ${key}.`);
  return name;
}

/** @param {string} key @param {Record<string, string | number>} values what stands for each {name} */
export function t(key, values = {}) {
  const phrase = words[document.documentElement.lang][key] ?? words.en[key] ?? nameIn(key);
  return phrase.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString("en"));
}

/** Text that keeps its own direction inside any sentence, such as a user's name for a node. @param {string} text */
export const isolated = (text) => `\u2068${text}\u2069`;

/** Text that reads left to right even in a Hebrew sentence, such as a negative number. @param {string} text */
export const leftToRight = (text) => `\u2066${text}\u2069`;

/** @template {Element} E @param {E} element @param {string} key its text */
export function say(element, key) {
  element.setAttribute("data-say", key);
  element.textContent = t(key);
  return element;
}

/** @template {Element} E @param {E} element @param {string} key its name, where it shows no text */
export function named(element, key) {
  element.setAttribute("data-named", key);
  element.setAttribute("aria-label", t(key));
  if (element instanceof HTMLButtonElement) element.title = t(key);
  return element;
}

/** @param {string} language */
export function setLanguage(language) {
  document.documentElement.lang = language;
  document.documentElement.dir = language === "he" ? "rtl" : "ltr";
  for (const element of document.querySelectorAll("[data-say]")) say(element, element.getAttribute("data-say") ?? "");
  for (const element of document.querySelectorAll("[data-named]")) {
    named(element, element.getAttribute("data-named") ?? "");
  }
}
