// The maze file that is open. It stays in this tab, and goes to the server with each question about it.

import { current, go } from "./address.js";
import { copyOf } from "./api.js";
import { limits } from "./choices.js";

/** The file, the ends that the reader chose (as ROW,COL), and the symbols that they named as `wall` and `marks`.
 * @type {{file?: File, ends: Record<string, string>, legend: Record<string, string>}} */
export const opened = { ends: {}, legend: {} };

/** @param {File | undefined} file */
export async function openFile(file) {
  if (!file) return;
  Object.assign(opened, { file: await copyOf(file, limits.upload), ends: {}, legend: {} });
  go({ view: "open" });
}

/** The query and the options of a request about the file, if that is what the page shows.
 * @returns {[URLSearchParams, RequestInit] | undefined} */
export function aboutFile() {
  if (current("view") !== "open" || !opened.file) return undefined;
  return [new URLSearchParams({ ...opened.legend, ...opened.ends }), { method: "POST", body: opened.file }];
}

/** Take a file that is dropped anywhere on the page. @param {(file: File | undefined) => void} take */
export function acceptDrops(take) {
  for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", name === "dragover");
      if (name === "drop") take(event.dataTransfer.files[0]);
    });
  }
}
