// Views whose modules are fetched only when the reader first opens them, by which time the server may be gone.

import { addWords } from "../../player/web/i18n.js";
import { Refusal } from "./api.js";
import { siteSeed } from "./python/site.js";

// Both sentences ask for a reload, since a browser remembers that a module failed and does not fetch it again.
addWords({
  en: {
    "late.server": "This tab could not be loaded. Check that spanmaze serve is still running, then reload the page.",
    "late.site": "This tab could not be loaded. Check the connection, then reload the page.",
  },
  he: {
    "late.server": "לא הצלחנו לטעון את הלשונית. ודאו ש־\u2066spanmaze serve\u2069 עדיין פועל, ורעננו את הדף.",
    "late.site": "לא הצלחנו לטעון את הלשונית. בדקו את החיבור, ורעננו את הדף.",
  },
});

/** The module, or a refusal that the page can show. @template Module @param {Promise<Module>} importing */
export function late(importing) {
  return importing.catch((error) => {
    console.warn(error);
    throw new Refusal("", null, siteSeed ? "late.site" : "late.server");
  });
}
