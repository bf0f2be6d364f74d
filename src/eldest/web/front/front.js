// The front page: tables to carry on with, a chooser, and the games.

import { loadPack } from "../cards/index.js";
import { catalog } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { siteHeader } from "../shared/header.js";
import { icon } from "../shared/icons.js";
import { plural } from "../shared/words.js";
import { chooser, DIFFICULTIES, playersText } from "./chooser.js";
import { openTables } from "./mytables.js";
import { openStart } from "./start.js";

/** @import {Game} from "../shared/api.js" */

/** The cards on a game's tile: its own if it is listed, and otherwise its pack's. @type {Record<string, string>} */
const EMBLEMS = {
  french: "QC KD AS",
  spanish: "KB AD 9C",
  piedmontese: "Fool T1 T20",
  bolognese: "Moon Sun Angel",
  don: "AH 9H 5H",
  "welsh-don": "5S 9S AS",
  phat: "9C 5D 9D",
  "oh-hell": "2C QD AS",
  "sancho-pedro": "JC 5C 9C",
  "dom-pedro": "9D 5D 3D",
  snoozer: "5S 9S Joker",
  "pedro-sancho": "2H 9H 5H",
  cinch: "AD 5H 5D",
  "blind-cinch": "- - 5C",
  "widow-cinch": "- 5S QS",
  manille: "KS AS TS",
  "manille-parlee": "TH QH KH",
  "auction-manille-1": "- AC TC",
  "auction-manille-2": "KD AD TD",
  "auction-manille-3": "- TS JH",
  peneech: "KC AH 7D",
  panguingue: "3S 3H 3D",
};

/**
 * @param {string | null} wanted a game whose dialog opens at once
 * @param {AbortSignal} signal
 */
export async function showFront(wanted, signal) {
  const games = await catalog();
  if (signal.aborted) return;
  document.title = "Eldest: traditional card games";
  const tiles = new Map(games.map((game) => [game, tile(game)]));
  const tally = h("p.help", { role: "status" });

  /** @param {(game: Game) => boolean} fits */
  function filter(fits) {
    for (const [game, element] of tiles) element.hidden = !fits(game);
    const count = games.filter(fits).length;
    if (count === games.length) tally.textContent = "";
    else
      tally.textContent = count ? `${plural(count, "game")} of ${games.length}` : "No game fits all of that.";
  }

  fill(
    document.body,
    siteHeader(),
    h(
      "main",
      null,
      h(
        "div.welcome",
        null,
        h("h1", null, "Pull up a chair"),
        h(
          "p",
          null,
          `${games.length} traditional card games, against bots that never peek, or with your friends.`,
        ),
      ),
      h(
        "div.page",
        null,
        openTables(),
        chooser(games, filter),
        tally,
        h("ul.games", null, [...tiles.values()]),
      ),
    ),
  );
  const game = games.find((entry) => entry.name === wanted);
  if (game) openStart(game);
}

/** @param {Game} game */
function tile(game) {
  const emblem = h("span.emblem", { "aria-hidden": true });
  loadPack(game.pack).then((pack) => {
    const cards = (EMBLEMS[game.name] ?? EMBLEMS[game.pack]).split(" ");
    fill(
      emblem,
      cards.map((card) => h("span", null, card === "-" ? pack.back() : pack.face(card))),
    );
  });
  return h(
    "li.game",
    null,
    emblem,
    h(
      "div",
      null,
      h("h2", null, h("button", { onclick: () => openStart(game) }, game.title)),
      h("p", null, game.summary),
      h(
        "p.traits",
        null,
        h("span", null, icon("people"), playersText(game), h("span.unseen", null, " players")),
        h(
          "span",
          null,
          h(
            "span.level",
            { "aria-hidden": true },
            DIFFICULTIES.map((_, level) => h("i", { class: level < game.difficulty ? "on" : null })),
          ),
          DIFFICULTIES[game.difficulty - 1],
        ),
      ),
    ),
  );
}
