// The start of a saved page: show the replay or the game that it carries.

import { el } from "./dom.js";
import { Game } from "./game.js";
import { Replay } from "./replay.js";
import { settings } from "./settings.js";

/** @type {{replay?: ConstructorParameters<typeof Replay>[1], game?: import("./types.js").GameData}} */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "{}");
const main = el("main");
document.body.append(el("header.masthead", {}, el("h1.caption", { dir: "ltr" }, document.title), settings()), main);
if (data.replay) new Replay(main, data.replay).begin();
if (data.game) new Game(main, data.game).focus();
