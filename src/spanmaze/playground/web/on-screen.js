// The maze that is on the screen. After a refusal, or while another is being made, the address names a different one.

/** @typedef {[URLSearchParams, RequestInit]} Request the query and the options of a question about a maze */

/** @type {Request | undefined} */
let shown;

/** Say which maze a view shows, until it closes. @param {Request} request @param {AbortSignal} closing */
export function showing(request, closing) {
  const set = (/** @type {Request | undefined} */ value) => {
    shown = value;
    document.dispatchEvent(new Event("shown"));
  };
  set(request);
  closing.addEventListener("abort", () => set(undefined));
}

/** A copy of the request, or undefined if no maze is shown. @returns {Request | undefined} */
export const aboutShown = () => shown && [new URLSearchParams(shown[0]), shown[1]];

/** @param {() => void} listener called when a maze comes or goes */
export const onShown = (listener) => document.addEventListener("shown", listener);
