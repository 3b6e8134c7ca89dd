// The choice of language and of light or dark. The address holds both, so that a link keeps them.

import { el, icon } from "./dom.js";
import { named, say, setLanguage } from "./i18n.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;
const framed = new URLSearchParams(); // a notebook's frame has no address that could hold the choices
const hasAddress = location.protocol !== "about:";

/** @param {() => void} listener called when the language or the colours change @param {AbortSignal} [signal] */
export function onSettings(listener, signal) {
  document.addEventListener("settings", listener, { signal });
}

function apply() {
  const query = hasAddress ? new URLSearchParams(location.search) : framed;
  setLanguage((query.get("lang") ?? navigator.language).startsWith("he") ? "he" : "en");
  root.dataset.theme = query.get("theme") ?? (systemDark.matches ? "dark" : "light");
  document.dispatchEvent(new Event("settings"));
}

/** @param {string} name @param {string} value */
function choose(name, value) {
  const address = new URL(location.href);
  (hasAddress ? address.searchParams : framed).set(name, value);
  if (hasAddress) history.replaceState(null, "", address);
  apply();
}

/** The two buttons. */
export function settings() {
  apply();
  systemDark.addEventListener("change", apply);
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
