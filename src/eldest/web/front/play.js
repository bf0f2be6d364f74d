// `#play=GAME`: a match against bots at once, with the remembered house rules.

import { ApiError } from "../shared/api.js";
import { chosenBot } from "../shared/bots.js";
import { fill, h } from "../shared/dom.js";
import { siteHeader } from "../shared/header.js";
import { t } from "../shared/messages.js";
import { makeTable } from "../shared/newtable.js";
import { againstBots, lastRules } from "./choices.js";
import { allGames, gameCalled, titleOf } from "./games.js";

/** The address is replaced, so that neither Back nor a reload deals again.
 * @param {string} name @param {AbortSignal} signal */
export async function playAtOnce(name, signal) {
  const game = gameCalled(await allGames(signal), name);
  if (!game) throw new Error(t("front-none-named", { name: name.slice(0, 40) }));
  const dealing = h("h1", null, t("front-dealing", { title: titleOf(game) }));
  fill(document.body, siteHeader(), h("main.page.narrow", { "data-notices": true }, dealing));
  try {
    const id = await makeTable(againstBots(game, lastRules(game), chosenBot()), { signal, button: null });
    location.replace(`#table=${id}`);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 422)) throw error;
    // What was remembered will not do, and the game's dialog is where to mend it.
    location.replace(`#game=${game.name}`);
  }
}
