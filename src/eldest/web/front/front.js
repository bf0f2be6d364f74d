// The front page: tables to carry on with, the games of the visitor's part of the world, and the rest.

import { playedDeals } from "../practice/kept.js";
import { practiceLinks } from "../practice/ways-in.js";
import { toast } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { siteHeader } from "../shared/header.js";
import { say, t } from "../shared/messages.js";
import { site } from "../shared/site.js";
import { local } from "../shared/transport.js";
import { chooser, fits, playersWished } from "./chooser.js";
import { families, familyLink } from "./family-links.js";
import { search } from "./finding.js";
import { allGames, gameCalled, gamesNearby, titleOf } from "./games.js";
import { myTables } from "./mytables.js";
import { openStart } from "./start.js";
import { tile } from "./tile.js";

/** @import {Game} from "../shared/api.js" */

/**
 * @param {string} wanted a game whose dialog opens at once, or ""
 * @param {AbortSignal} signal
 */
export async function showFront(wanted, signal) {
  const device = local ? await import("../app/device.js") : null;
  const games = await allGames(signal);
  document.title = t("front-title");
  /** @param {Game} game */
  const open = (game) => openStart(game, games, signal, playersWished(game));
  const kin = families(games).map((game) => h("li", null, familyLink(game)));
  fill(
    document.body,
    siteHeader(),
    h(
      "main",
      null,
      h(
        "div.welcome",
        null,
        h("h1", null, t("front-welcome")),
        h("p", null, t("front-tagline", { count: games.length })),
      ),
      h(
        "div.page.front",
        null,
        myTables(games, signal),
        h(
          "nav.row.practice-links",
          { "aria-label": t("progress-practice") },
          practiceLinks(usualGame(games)),
        ),
        shelves(games, open),
        h("p.families", null, h("a.button", { href: site("event/") }, t("event-front-link"))),
        h("section.families", null, h("h2.shelf-title", null, t("front-families")), h("ul.row", null, kin)),
        device?.devicePanel(signal),
      ),
    ),
  );
  const game = gameCalled(games, wanted);
  if (game) open(game);
  else if (wanted) toast(t("front-none-named", { name: wanted.slice(0, 40) }));
}

/** The one last played, or else one from the visitor's part of the world. @param {Game[]} games */
function usualGame(games) {
  const last = playedDeals.all().at(-1)?.game;
  return games.find(({ name }) => name === last) ?? gamesNearby(games)[0] ?? games[0];
}

/** The search, the chooser, and the games that they leave. @param {Game[]} games @param {(game: Game) => void} open */
function shelves(games, open) {
  const tiles = new Map(games.map((game) => [game, tile(game, say(game, "summary"), () => open(game))]));
  const near = gamesNearby(games);
  const tally = h("p.help", { role: "status" });
  const element = h("div");
  const box = h("input.search", {
    type: "search",
    "aria-label": t("front-search"),
    placeholder: t("front-search"),
    maxlength: 60,
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    oninput: draw,
  });

  /** @param {string} title @param {Game[]} some */
  const shelf = (title, some) =>
    some.length > 0 && [
      title && h("h2.shelf-title", null, title),
      h(
        "ul.games",
        null,
        some.map((game) => tiles.get(game)),
      ),
    ];

  function draw() {
    const name = box.value.trim();
    const found = name ? search(games, name, titleOf) : [];
    const shown = (name ? found.map(({ game }) => game) : games).filter(fits);
    for (const [game, drawn] of tiles) {
      const alias = found.find((one) => one.game === game)?.alias;
      const line = /** @type {Element} */ (drawn.querySelector(".alias"));
      fill(line, alias && t("front-also-called", { name: alias }));
    }
    const first = name ? [] : near.filter(fits);
    const rest = shown.filter((game) => !first.includes(game));
    fill(element, shelf(t("front-near"), first), shelf(first.length ? t("front-rest") : "", rest));
    if (shown.length === games.length) tally.textContent = "";
    else if (shown.length) tally.textContent = t("front-tally", { count: shown.length, total: games.length });
    else tally.textContent = name && !found.length ? t("front-none-named", { name }) : t("front-none-fits");
  }

  draw();
  return [h("div", { role: "search" }, box), chooser(games, draw), tally, element];
}
