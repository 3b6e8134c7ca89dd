// Who gets a key: the control that has the focus, or the replay or game on the page.

const PRESSED = "button, summary, select, [type=range], [type=checkbox]";

/** @type {Element | null} the control that has the focus only because it was clicked, and not reached with Tab */
let clicked = null;

addEventListener("pointerdown", ({ target }) => {
  const control = target instanceof Element ? (target.closest(PRESSED) ?? target.closest("label")?.control) : null;
  clicked = control?.matches(PRESSED) ? control : null;
});
addEventListener("keydown", ({ key }) => {
  if (key === "Tab") clicked = null;
});

/** @param {KeyboardEvent} event */
function isForControl({ target, key, ctrlKey, metaKey, altKey }) {
  const pressing = key === " " || key === "Enter";
  const controls = pressing
    ? "input, select, textarea, button, summary"
    : "input:not([type=checkbox]), select, textarea";
  if (key === "Enter" && target instanceof HTMLAnchorElement) return true;
  return ctrlKey || metaKey || altKey || (target instanceof Element && target !== clicked && target.matches(controls));
}

/**
 * Listen for keys anywhere on the page, except those meant for a control.
 * @param {(event: KeyboardEvent) => void} press prevents the default of a key that it uses
 * @param {AbortSignal} [signal] stops it
 */
export function onKeys(press, signal) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    if (isForControl(event)) return;
    press(event);
    // In some browsers a list or a button acts even on a prevented key, unless it loses the focus.
    if (event.defaultPrevented && event.target === clicked && clicked instanceof HTMLElement) clicked.blur();
  };
  addEventListener("keydown", listener, { signal });
}
