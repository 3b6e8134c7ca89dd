// The frame of the playground: the tabs, the form, and whichever view the address asks for.

import { el } from "../../player/web/dom.js";
import { addWords, say, t } from "../../player/web/i18n.js";
import { onSettings, settings } from "../../player/web/settings.js";
import { addressWith, complete, current, go, markRefused, sorted } from "./address.js";
import { oneAtATime, Refusal, signals } from "./api.js";
import { downloads } from "./downloads.js";
import { RecipeForm } from "./form.js";
import { graph, graphForm } from "./graph.js";
import { graphWords } from "./graph-words.js";
import { late } from "./late.js";
import { fit, hold, needsFitting } from "./mask.js";
import { fileBar, open } from "./open.js";
import { openWords } from "./open-words.js";
import { play } from "./play.js";
import { arrive, leave } from "./scrolling.js";
import { watch } from "./watch.js";
import { words } from "./words.js";

/**
 * A view first fetches what it needs, and is put on the page only if no newer request has overtaken it.
 * @typedef {(signal: AbortSignal) => Promise<Mount>} View
 * @typedef {(parent: HTMLElement, closing: AbortSignal) => void} Mount `closing` aborts when it leaves the page
 */

/** @type {Record<string, View>} */
const VIEWS = {
  watch,
  play,
  open,
  graph,
  learn: async (signal) => (await late(import("./learn/lessons.js"))).lessons(signal),
  lab: async (signal) => (await late(import("./learn/lab.js"))).lab(signal),
};
if ("runtime" in document.documentElement.dataset) {
  VIEWS.code = async (signal) => (await late(import("./code/code.js"))).code(signal);
}

addWords(words);
addWords(openWords);
addWords(graphWords);
const buttons = settings();
const tabs = Object.keys(VIEWS).map((view) => {
  /** @param {Event} event */
  const click = (event) => {
    if (event instanceof MouseEvent && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    go({ view });
  };
  return say(el("a", { "data-view": view, click }), `view.${view}`);
});
const logo = el("h1.logo", {}, el("img", { src: "playground/web/icon.svg", alt: "" }), el("span", {}, "spanmaze"));
const complaint = el("p.complaint", { role: "alert", dir: "auto" });
const main = el("main");

const form = new RecipeForm(complain);
form.actions.append(downloads(complain));
document.body.append(
  el("header.masthead", {}, logo, el("nav", {}, ...tabs), form.modeSwitch, buttons),
  form.element,
  fileBar(complain),
  graphForm(),
  complaint,
  main,
);

const run = oneAtATime((error) => {
  // The findings about an earlier file or graph must not be taken for those of the refused one.
  if (current("view") === "open" || current("view") === "graph") clear();
  markRefused();
  complain(error);
});
const nextClosing = signals();
/** @type {Refusal | null} */
let refusal = null;

/** Stop the view and take it off the page. Gives the closing signal of the next. */
function clear() {
  const closing = nextClosing();
  main.replaceChildren();
  return closing;
}

/** @param {unknown} error */
function complain(error) {
  if (!(error instanceof Refusal)) throw error;
  refusal = error;
  showRefusal();
  complaint.scrollIntoView({ block: "nearest" }); // a tall form may have pushed it off the screen
}

function showRefusal() {
  complaint.textContent = refusal?.sentence ?? "";
  form.blame(refusal?.field ?? null);
}

/** Give each tab the current address, so that one opened in a new window keeps the recipe and the settings. */
function linkTabs() {
  for (const tab of tabs) tab.href = addressWith({ view: tab.dataset.view ?? "" });
}

function nameWindow() {
  document.title = `${t(`view.${document.body.dataset.view}`)} · spanmaze`;
}

/** The address without what a view can follow in place: the anchor, the language and the theme. */
const subject = () => sorted(addressWith({ lang: "", theme: "" }));
/** @type {string | null} the subject of the view on the page; null while one is on its way */
let rendered = null;

/** @param {PopStateEvent} event from the browser for Back, Forward or an anchor; otherwise from `go` */
function navigate({ isTrusted }) {
  if (isTrusted && subject() === rendered) return arrive();
  if (isTrusted) hold(undefined); // a picture that was refused does not belong to this entry
  render();
}

async function render() {
  leave();
  rendered = null;
  complete(needsFitting());
  const view = Object.keys(VIEWS).find((name) => name === current("view")) ?? "watch";
  linkTabs();
  for (const tab of tabs) tab.ariaCurrent = tab.dataset.view === view ? "page" : null;
  if (document.body.dataset.view !== view) clear();
  document.body.dataset.view = view;
  nameWindow();
  form.fill();
  refusal = null;
  showRefusal();
  main.ariaBusy = "true";
  const isLatest = await run(async (signal) => {
    if (needsFitting() && (view === "watch" || view === "play")) {
      await fit(signal);
      linkTabs();
      form.fill();
    }
    const mount = await VIEWS[view](signal);
    if (!signal.aborted) mount(main, clear());
  });
  if (!isLatest) return;
  main.ariaBusy = "false";
  rendered = refusal ? null : subject();
  arrive();
}

onSettings(showRefusal);
onSettings(linkTabs);
onSettings(nameWindow);
addEventListener("popstate", navigate);
render();
