// The games under way. A maze that comes back, by a tab, by Back or by a reload, is as its player left it.

import { Game } from "../../player/web/game.js";
import { keep, recall } from "./kept.js";

/** @typedef {import("../../player/web/types.js").GameData} GameData */

const MOST_GAMES = 30;

/** A short name for a maze, whatever its recipe, file or look: its FNV-1a hash. @param {GameData} data */
function nameOf(data) {
  const text = JSON.stringify({ ...data, look: undefined, board: { ...data.board, clearings: undefined } });
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return `${text.length}:${hash}`;
}

/** @returns {[string, import("../../player/web/game.js").Progress][]} the latest last */
const games = () => recall("games") ?? [];

/** @param {HTMLElement} parent @param {GameData} data @param {AbortSignal} closing */
export function resumeGame(parent, data, closing) {
  const name = nameOf(data);
  const game = new Game(parent, data, closing, new Map(games()).get(name));
  const save = () => {
    const others = games().filter(([other]) => other !== name);
    keep("games", (game.isUntouched ? others : [...others, [name, game.progress]]).slice(-MOST_GAMES));
  };
  closing.addEventListener("abort", save);
  addEventListener("pagehide", save, { signal: closing });
  return game;
}
