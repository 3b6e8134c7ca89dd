// The view in which the maze is played.

import { Game } from "../../player/web/game.js";
import { recipe } from "./address.js";
import { ask } from "./api.js";

/** @type {import("./page.js").View} */
export async function play(signal) {
  const data = await ask("game", recipe(), { signal });
  return (parent, closing) => {
    const game = new Game(parent, data, closing);
    // The arrow keys should steer at once, unless they are busy with a slider or a list.
    if (!document.activeElement?.matches("select, [type=range]")) game.focus();
  };
}
