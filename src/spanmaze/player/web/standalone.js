// The start of a saved page: show the replay or the game that it carries.

import { el } from "./dom.js";
import { Game } from "./game.js";
import { say } from "./i18n.js";
import { Replay } from "./replay.js";
import { settings } from "./settings.js";

/** @type {{replay?: ConstructorParameters<typeof Replay>[1], game?: import("./types.js").GameData}} */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "{}");
const main = el("main");
const caption = el("h1.caption", { dir: "ltr" }, document.title);
document.body.replaceChildren(el("header.masthead", {}, caption, settings()), main);
if (data.replay && "layout" in data.replay) say(caption, data.replay.maximum ? "max.title" : "min.title");
if (data.replay) new Replay(main, data.replay);
const game = data.game && new Game(main, data.game);
if (window === top) game?.focus(); // in a notebook, the keys stay with the cell being typed
