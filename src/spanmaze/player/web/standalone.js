// The start of a saved page: show the replay or the game that it carries.

import { el } from "./dom.js";
import { Game } from "./game.js";
import { t } from "./i18n.js";
import { Replay } from "./replay.js";
import { onSettings, settings } from "./settings.js";
import { titleOf } from "./title.js";

/** @type {{replay?: ConstructorParameters<typeof Replay>[1], game?: import("./types.js").GameData, about?: import("./title.js").About}} */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "{}");
const main = el("main");
const caption = el("h1.caption", { dir: "auto" });
caption.classList.toggle("given", Boolean(data.game) && !data.about);
const english = document.title;

function showTitle() {
  const ofGraph = data.replay && "layout" in data.replay && t(data.replay.maximum ? "max.title" : "min.title");
  caption.textContent = document.title = ofGraph || (data.about ? titleOf(data.about, english) : english);
}

onSettings(showTitle);
document.body.replaceChildren(el("header.masthead", {}, caption, settings()), main);
if (data.replay) new Replay(main, data.replay);
const game = data.game && new Game(main, data.game);
if (window === top) game?.focus(); // in a notebook, the keys stay with the cell being typed
