// The rule pages: /rules/ lists the games, /rules/#GAME shows one, and /rules/#GAME/SECTION a place in it.

import { guidedDeal } from "../coach/way-in.js";
import { catalog } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { setTitle, siteHeader } from "../shared/header.js";
import { language, say, t } from "../shared/messages.js";
import { site } from "../shared/site.js";
import { addressed } from "./link.js";
import { renderRules, showSection } from "./rules.js";

/** @typedef {import("../shared/api.js").Game} Game */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** The game on show, with its house rules. */
let shown = "";
let loading = new AbortController();

async function route() {
  const { game, section, house } = addressed(location.hash);
  loading.abort();
  loading = new AbortController();
  const { signal } = loading;
  try {
    if (!game) await showGames(signal);
    else if (JSON.stringify([game, house]) !== shown) await showGame(game, house, signal);
    if (section) showSection(main, section);
  } catch (error) {
    if (signal.aborted) return;
    const message = error instanceof Error ? error.message : String(error);
    arrive("", t("rulebook-title"), [
      h("h1", null, t("rulebook-title")),
      h("p.error", { role: "alert" }, message),
      h("a.button", { href: site("rules/") }, t("rulebook-all-games")),
    ]);
  }
}

/**
 * @param {string} game
 * @param {string} title
 * @param {Node[]} content
 */
function arrive(game, title, content) {
  shown = game;
  setTitle(title);
  fill(main, content);
  const heading = main.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** @param {AbortSignal} signal */
async function showGames(signal) {
  const games = await catalog();
  signal.throwIfAborted();
  /** @param {Game} game */
  const entry = (game) =>
    h(
      "li",
      null,
      h("a.panel", { href: `#${game.name}` }, h("strong", null, say(game, "title")), say(game, "summary")),
    );
  const families = [...new Set(games.map((game) => game.family))].map((family) => [
    h(
      "h2",
      null,
      say(
        games.find((game) => game.family === family),
        "family",
      ),
    ),
    h("ul.rule-games", null, games.filter((game) => game.family === family).map(entry)),
  ]);
  arrive("", t("rulebook-title"), [
    h("h1", null, t("rulebook-learn")),
    h("p", null, t("rulebook-welcome")),
    ...families.flat(),
  ]);
}

/**
 * @param {string} game
 * @param {import("./link.js").House} house
 * @param {AbortSignal} signal
 */
async function showGame(game, house, signal) {
  const holder = h("div.rule-page");
  const page = await renderRules(holder, game, { ...house, standalone: true, signal });
  const { title } = page;
  const play = () =>
    h("a.button.primary", { href: site(`#game=${page.game}`) }, t("rulebook-play", { game: title }));
  const summary = holder.querySelector('[data-section="summary"]');
  const actions = () =>
    h(
      "p.row.rule-actions",
      { lang: language },
      play(),
      guidedDeal({ name: page.game }),
      summary && h("button.button", { onclick: printSummary }, t("rulebook-print")),
    );
  holder.querySelector("h1")?.after(actions());
  summary?.after(actions());
  arrive(JSON.stringify([game, house]), t("rulebook-how-to-play", { game: title }), [holder]);
}

function printSummary() {
  main.classList.add("summary-only");
  print();
}

// The browser's own Print command still gives the whole page.
addEventListener("afterprint", () => main.classList.remove("summary-only"));
addEventListener("hashchange", route);
document.body.prepend(siteHeader());
route();
