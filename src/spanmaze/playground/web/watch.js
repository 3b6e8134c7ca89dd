// The view in which the algorithms run: those that make a maze, or those that solve it.

import { el } from "../../player/web/dom.js";
import { say } from "../../player/web/i18n.js";
import { Replay } from "../../player/web/replay.js";
import { current, DEFAULT_PAIR, DEFAULT_SOLVERS, go, recipe } from "./address.js";
import { ask } from "./api.js";
import { NEW_BOARD } from "./choices.js";
import { showing } from "./on-screen.js";

/** @type {import("./page.js").View} */
export async function watch(signal) {
  const query = recipe();
  /** @type {import("../../player/web/types.js").ReplayData | import("../../player/web/types.js").SearchData} */
  const data = await ask("replay", query, { signal });
  return (parent, closing) => {
    showing([query, {}], closing);
    const replay = new Replay(parent, data, closing);
    const size = current("shape") === "circle" ? "3" : "5"; // few enough cells for the forest and the weights
    const small = { ...NEW_BOARD, size, word: "", rooms: "", floors: "" };
    const isSolving = "open" in data;
    const [name, pair] = isSolving ? ["solve", DEFAULT_SOLVERS] : ["algorithm", DEFAULT_PAIR];
    for (const { timeline, heading } of replay.panes) {
      const { algorithm, story } = timeline;
      const offer = (/** @type {string} */ key, /** @type {Record<string, string | string[]>} */ changes) =>
        heading.append(say(el("button.quiet", { "data-offer": key, click: () => go(changes) }), key));
      const inRounds = story.pace === "rounds";
      if (story.holds === "sets" && !inRounds && !data.small) offer("seeForest", small);
      if ((story.holds === "frontier" || inRounds) && story.is_weighted && !data.small) offer("seeWeights", small);
      if (data.runs.length > 1) offer("alone", { [name]: algorithm });
      else offer("sideBySide", { [name]: [algorithm, pair[algorithm === pair[0] ? 1 : 0]] });
    }
    replay.afterwards.append(say(el("button.quiet", { click: () => go({ view: "play" }) }), "seeFinished"));
  };
}
