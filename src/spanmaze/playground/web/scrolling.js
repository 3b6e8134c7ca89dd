// How far down each entry of the history was read. The browser would scroll back before the view has arrived.

import { keep, recall } from "./kept.js";

/** @type {Record<string, number>} by the entry's id */
const places = recall("places") ?? {};
let hasArrived = false; // whether the view on the screen is that of the current entry

/** The id of the current entry, which gets one if it is new. @returns {string} */
function entry() {
  if (!history.state?.entry) history.replaceState({ ...history.state, entry: String(Math.random()) }, "");
  return history.state.entry;
}

function record() {
  if (hasArrived) places[entry()] = scrollY;
}

history.scrollRestoration = "manual";
addEventListener("scroll", record);
addEventListener("click", record, true); // a link may be followed before the scroll is reported
addEventListener("pagehide", () => keep("places", places));

/** Stop recording, since taking a view off the page scrolls it. */
export function leave() {
  hasArrived = false;
}

/** Scroll to where this entry was left. A new one goes to its anchor, if it has one. */
export function arrive() {
  hasArrived = true;
  if (entry() in places) scrollTo({ top: places[entry()], behavior: "instant" });
  else document.getElementById(location.hash.slice(1))?.scrollIntoView();
  record();
}
