// The style sheet's colours, for the canvas.

export const SET_COLORS = 10;

/** @returns {Record<string, string>} */
export function palette() {
  const style = getComputedStyle(document.documentElement);
  const sets = Array.from({ length: SET_COLORS }, (_, index) => `set${index}`);
  const names = [
    "floor",
    "ink",
    "undecided",
    "reached",
    "walked",
    "frontier",
    "chosen",
    "route",
    "start",
    "goal",
    ...sets,
  ];
  return Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`)]));
}
