// Knowing when a canvas must be sized and painted again.

import { onSettings } from "./settings.js";

/**
 * Call `refit` now, and whenever the element's width, the window, the colours or the language change.
 * @param {HTMLElement} element @param {() => void} refit @param {AbortSignal} [signal] stops it
 */
export function keepFitted(element, refit, signal) {
  let fitted = "";
  const check = () => {
    const room = [element.clientWidth, innerHeight, devicePixelRatio].join();
    if (room !== fitted && element.clientWidth) refit();
    fitted = room;
  };
  const observer = new ResizeObserver(() => requestAnimationFrame(check));
  observer.observe(element);
  signal?.addEventListener("abort", () => observer.disconnect());
  addEventListener("resize", check, { signal });
  onSettings(() => element.clientWidth && refit(), signal);
  check();
}
