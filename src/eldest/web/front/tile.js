// A game's tile.

import { loadPack } from "../cards/index.js";
import { fill, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { listing, render, t } from "../shared/messages.js";
import { DIFFICULTIES } from "./chooser.js";
import { titleOf } from "./games.js";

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
  "irish-don": "5D 9D AD",
  "louisiana-pedro": "5H 5D JD",
  pidro: "5C 5S 2S",
  manillen: "KH AH TH",
  malilla: "KC AC 7C",
  peneech: "KC AH 7D",
  panguingue: "3S 3H 3D",
};

/** "4", "2 to 7" @param {Game} game */
function playersText({ players }) {
  const [least, most] = [players[0], players[players.length - 1]];
  const run = players.length > 2 && most === least + players.length - 1;
  return run ? t("front-players-range", { least, most }) : render(listing(players, "or"));
}

/** The cards are fetched and drawn only as the tile comes into sight. @param {Game} game */
function emblem(game) {
  const element = h("span.emblem", { "aria-hidden": true });
  const cards = (EMBLEMS[game.name] ?? EMBLEMS[game.pack]).split(" ");
  const watcher = new IntersectionObserver(
    async (sightings) => {
      if (!sightings.some((sighting) => sighting.isIntersecting)) return;
      watcher.disconnect();
      // The tile works without its picture.
      const pack = await loadPack(game.pack).catch(() => null);
      fill(
        element,
        pack && cards.map((card) => h("span", null, card === "-" ? pack.back() : pack.face(card))),
      );
    },
    { rootMargin: "600px" },
  );
  watcher.observe(element);
  return element;
}

/**
 * @param {Game} game
 * @param {string} text
 * @param {() => void} onclick
 */
export function tile(game, text, onclick) {
  const players = playersText(game);
  const pips = DIFFICULTIES.map((_, level) => h("i", { class: level < game.difficulty ? "on" : null }));
  return h(
    "li.game",
    { "data-game": game.name },
    emblem(game),
    h(
      "div",
      null,
      h("h2", null, h("button", { onclick }, titleOf(game))),
      h("p.alias"),
      h("p", null, text),
      h(
        "p.traits",
        null,
        h(
          "span",
          { role: "img", "aria-label": t("front-for-players", { players }) },
          icon("people"),
          players,
        ),
        h("span", null, h("span.level", { "aria-hidden": true }, pips), t(DIFFICULTIES[game.difficulty - 1])),
      ),
    ),
  );
}
