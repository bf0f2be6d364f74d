// A family's page: where each of its games is played, and how it differs.

import { fill, h } from "../shared/dom.js";
import { setTitle, siteHeader } from "../shared/header.js";
import { say, t } from "../shared/messages.js";
import { familyTitle } from "./family-links.js";
import { allGames, gameCalled } from "./games.js";
import { openStart } from "./start.js";
import { tile } from "./tile.js";

/** @param {string} name the family's, or that of any of its games @param {AbortSignal} signal */
export async function showFamily(name, signal) {
  const games = await allGames(signal);
  const one =
    games.find((game) => game.family.toLowerCase() === name.toLowerCase()) ?? gameCalled(games, name);
  if (!one) throw new Error(t("front-none-named", { name: name.slice(0, 40) }));
  const tiles = games
    .filter((game) => game.family === one.family)
    .map((game) => tile(game, say(game, "place") || say(game, "summary"), () => openStart(game, [], signal)));
  setTitle(familyTitle(one));
  fill(
    document.body,
    siteHeader(),
    h(
      "main",
      null,
      h("div.welcome", null, h("h1", null, familyTitle(one)), h("p", null, t("front-family-intro"))),
      h(
        "div.page",
        null,
        h("ul.games", null, tiles),
        h("p", null, h("a.button", { href: "#" }, t("front-all-games"))),
      ),
    ),
  );
  scrollTo(0, 0);
}
