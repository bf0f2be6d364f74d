// The rule pages: /rules/ lists the games, /rules/#GAME shows one, and /rules/#GAME/SECTION a place in it.

import { guidedDeal } from "../coach/way-in.js";
import { catalog } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { siteHeader } from "../shared/header.js";
import { site } from "../shared/site.js";
import { renderRules, showSection } from "./rules.js";

/** @typedef {import("../shared/api.js").Game} Game */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** The game on show, as the address spells it. */
let shown = "";
let loading = new AbortController();

async function route() {
  const [game, section] = addressed();
  loading.abort();
  loading = new AbortController();
  const { signal } = loading;
  try {
    if (!game) await showGames(signal);
    else if (game !== shown) await showGame(game, signal);
    if (section) showSection(main, section);
  } catch (error) {
    if (signal.aborted) return;
    const message = error instanceof Error ? error.message : String(error);
    arrive("", "Rules", [
      h("h1", null, "Rules"),
      h("p.error", { role: "alert" }, message),
      h("a.button", { href: site("rules/") }, "See all the games"),
    ]);
  }
}

function addressed() {
  const address = location.hash.slice(1);
  try {
    return decodeURIComponent(address).split("/");
  } catch {
    return [address];
  }
}

/**
 * @param {string} game
 * @param {string} title
 * @param {Node[]} content
 */
function arrive(game, title, content) {
  shown = game;
  document.title = `${title} · Eldest`;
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
    h("li", null, h("a.panel", { href: `#${game.name}` }, h("strong", null, game.title), game.summary));
  const families = [...new Set(games.map((game) => game.family))].map((family) => [
    h("h2", null, family),
    h("ul.rule-games", null, games.filter((game) => game.family === family).map(entry)),
  ]);
  arrive("", "Rules", [
    h("h1", null, "Learn a game"),
    h("p", null, "Each page takes about ten minutes, and assumes that you have never played."),
    ...families.flat(),
  ]);
}

/**
 * @param {string} game
 * @param {AbortSignal} signal
 */
async function showGame(game, signal) {
  const holder = h("div.rule-page");
  const page = await renderRules(holder, game, { standalone: true, signal });
  const play = () => h("a.button.primary", { href: site(`#game=${page.game}`) }, `Play ${page.title}`);
  const summary = holder.querySelector('[data-section="summary"]');
  const actions = () =>
    h(
      "p.row.rule-actions",
      null,
      play(),
      guidedDeal({ name: page.game }),
      summary && h("button.button", { onclick: printSummary }, "Print summary"),
    );
  holder.querySelector("h1")?.after(actions());
  summary?.after(actions());
  arrive(game, `How to play ${page.title}`, [holder]);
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
