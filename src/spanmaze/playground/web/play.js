// The view in which the maze is played.

import { recipe } from "./address.js";
import { ask } from "./api.js";
import { resumeGame } from "./games.js";
import { showing } from "./on-screen.js";

/** @type {import("./page.js").View} */
export async function play(signal) {
  const query = recipe();
  const data = await ask("game", query, { signal });
  return (parent, closing) => {
    showing([query, {}], closing);
    const game = resumeGame(parent, data, closing);
    // The arrow keys should steer at once, unless they are busy with a slider or a list.
    if (!document.activeElement?.matches("select, [type=range]")) game.focus();
  };
}
