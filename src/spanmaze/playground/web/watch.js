// The view in which the algorithms run.

import { el } from "../../player/web/dom.js";
import { say } from "../../player/web/i18n.js";
import { Replay } from "../../player/web/replay.js";
import { current, go, recipe } from "./address.js";
import { ask } from "./api.js";

/** @type {import("./page.js").View} */
export async function watch(signal) {
  /** @type {import("../../player/web/types.js").ReplayData} */
  const data = await ask("replay", recipe(), { signal });
  return (parent) => {
    const replay = new Replay(parent, data);
    const small = {
      size: current("shape") === "circle" ? "3" : "5",
      word: "",
      mask: "",
      rooms: "",
      start: "",
      goal: "",
    };
    for (const { algorithm, heading } of replay.panes) {
      const offer = (/** @type {string} */ key, /** @type {Record<string, string | string[]>} */ changes) =>
        heading.append(say(el("button.quiet", { "data-offer": key, click: () => go(changes) }), key));
      if (algorithm === "kruskal" && !data.small) offer("seeForest", small);
      if (algorithm === "prim-weighted" && !data.small) offer("seeWeights", small);
      if (data.runs.length > 1) offer("alone", { algorithm });
      else offer("sideBySide", { algorithm: [algorithm, algorithm === "kruskal" ? "prim" : "kruskal"] });
    }
    replay.afterwards.append(say(el("button.quiet", { click: () => go({ view: "play" }) }), "seeFinished"));
    replay.begin();
    return replay;
  };
}
