// Sharing the window's height between a replay's figures and its pseudocode, so that the lit line is in view.

// Heights of a figure, in CSS pixels.
const ROOMY = 272; // rather than make it lower than this, the pseudocode shrinks to a few lines that scroll
const TIGHT = 200; // rather than make it lower than this, the sentence goes below the window's edge
const LEAST = 140;
const FEWEST_LINES = 2;
const EDGE = 6; // left free at the foot of the window

/** @param {HTMLElement} replay @param {import("./pane.js").Pane[]} panes */
export function shareHeight(replay, panes) {
  replay.style.removeProperty("--room");
  for (const { narration } of panes) narration.shorten(null);
  // A narrow window is scrolled anyway, and a wide pane on its own has its pseudocode at the side.
  const isStacked = getComputedStyle(panes[0].element).display === "flex";
  const isShared = innerWidth >= 900 && isStacked && panes.some(({ narration }) => narration.lines.length);
  replay.classList.toggle("shared-height", isShared);
  if (!isShared) return;

  // The reader scrolls to a replay that begins far down the page.
  const top = replay.getBoundingClientRect().top;
  const pageTop = top + scrollY > 0.55 * innerHeight ? top : -scrollY;
  const space = innerHeight - EDGE - (panes[0].stage.getBoundingClientRect().top - pageTop);
  const room = replay.classList.contains("large-figures") ? roomForLarge : roomBeside;
  const rooms = panes.map(({ narration }) => room(narration, space));
  replay.style.setProperty("--room", `${Math.floor(Math.min(...rooms))}px`);
}

/** @param {Element} code */
const lineHeight = (code) => Number.parseFloat(getComputedStyle(code).lineHeight);

/** A large graph gets all the height but that of its counters and the fewest lines.
 * @param {import("./narration.js").Narration} narration @param {number} space for both */
function roomForLarge(narration, space) {
  narration.shorten(Math.ceil(FEWEST_LINES * lineHeight(narration.code)));
  return Math.max(LEAST, space - narration.counters.offsetHeight - narration.code.offsetHeight - 2 * EDGE);
}

/** Shorten the pseudocode if need be, and give the height that is left for the figure.
 * @param {import("./narration.js").Narration} narration @param {number} space for both */
function roomBeside(narration, space) {
  const { element, code, lines, sentence } = narration;
  const left = () => space - element.offsetHeight - 2 * EDGE;
  if (lines.length && left() < ROOMY) {
    const line = lineHeight(code);
    const shown = Math.max(FEWEST_LINES, Math.floor((code.offsetHeight - (ROOMY - left())) / line));
    narration.shorten(Math.ceil(shown * line));
  }
  return Math.max(LEAST, left(), Math.min(TIGHT, left() + sentence.offsetHeight));
}
