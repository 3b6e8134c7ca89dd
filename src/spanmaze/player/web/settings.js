// The choice of language and of light or dark. The address holds both, so that a link keeps them.

import { el, icon } from "./dom.js";
import { named, say, setLanguage } from "./i18n.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;
const hasAddress = location.protocol !== "about:"; // a notebook's frame has none
const chosen = new URLSearchParams(
  [...new URLSearchParams(location.search)].filter(([name]) => name === "lang" || name === "theme"),
);

/** @param {() => void} listener called when the language or the colours change @param {AbortSignal} [signal] */
export function onSettings(listener, signal) {
  document.addEventListener("settings", listener, { signal });
}

function apply() {
  setLanguage((chosen.get("lang") || root.dataset.language || navigator.language).startsWith("he") ? "he" : "en");
  root.dataset.theme = chosen.get("theme") ?? (systemDark.matches ? "dark" : "light");
  document.dispatchEvent(new Event("settings"));
}

/** Put the choices in the address. Back may have led to one from before they were made. */
function writeAddress() {
  const address = new URL(location.href);
  for (const [name, value] of chosen) address.searchParams.set(name, value);
  if (hasAddress && address.href !== location.href) history.replaceState(history.state, "", address);
}

/** @param {string} name @param {string} value */
function choose(name, value) {
  chosen.set(name, value);
  writeAddress();
  apply();
}

/** The two buttons. */
export function settings() {
  apply();
  systemDark.addEventListener("change", apply);
  addEventListener("popstate", writeAddress);
  const language = el("button.quiet", {
    id: "language",
    click: () => choose("lang", root.lang === "he" ? "en" : "he"),
  });
  const theme = el(
    "button.quiet",
    { id: "theme", click: () => choose("theme", root.dataset.theme === "dark" ? "light" : "dark") },
    icon("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 2v14a7 7 0 0 1 0-14z"),
  );
  return el("div.settings", {}, say(language, "otherLanguage"), named(theme, "theme"));
}
