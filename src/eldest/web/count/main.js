// The counter: tap or type real cards, and get the total with its working.

import { loadPack } from "../cards/index.js";
import { fill, h } from "../shared/dom.js";
import { labelled, segmented, toggle } from "../shared/fields.js";
import { setTitle, siteHeader } from "../shared/header.js";
import { language, say, t } from "../shared/messages.js";
import { latest, send } from "../shared/requests.js";
import { recall, remember } from "../shared/storage.js";
import { cardPicker } from "./picker.js";
import { working } from "./working.js";

/**
 * @typedef {{name: string, title: string, prompt: string, asks: string[], players: number[],
 *   default_players: number}} Counter
 * @typedef {{total: number | null, items: import("./working.js").Line[], notes: string[], warnings: string[],
 *   notes_message?: any[], warnings_message?: any[], other: Count | null}} Count
 * @typedef {{cards: string, trump?: string, players?: number, hand?: boolean, last_trick?: boolean,
 *   options?: Record<string, boolean>}} Asked
 */

/** With a good signal the answer comes sooner than this, and the total need not blink. */
const PROMPT_MS = 200;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const counter = h("div.counter");
const ask = latest();
let opened = 0;

/** @param {unknown} error */
const problem = (error) => h("p.error", { role: "alert" }, error instanceof Error ? error.message : "");

/** @param {Count} count @param {"notes" | "warnings"} key */
const sentences = (count, key) =>
  count[key].map((text, index) => say({ text, text_message: count[`${key}_message`]?.[index] }, "text"));

/** @param {Counter} game */
async function open(game) {
  const visit = ++opened;
  fill(counter, h("p.help", { role: "status" }, t("count-loading")));
  /** @type {Asked} */
  const asked = recall(`count.${game.name}`, { cards: "" });
  const which = { game: game.name, players: asked.players, options: asked.options };
  /** @type {import("./picker.js").Layout} */
  const layout = (await ask("/api/cards", { body: which })).pack;
  const pack = await loadPack(layout.art);
  if (visit !== opened) return;

  const totals = h("div.totals", { role: "status" });
  const details = h("section.panel.count-working", { "aria-label": t("count-the-working"), tabindex: -1 });
  let late = 0;

  /** @param {Partial<Asked>} change */
  async function recount(change) {
    remember(`count.${game.name}`, Object.assign(asked, change));
    ask.cancel();
    if (!asked.cards.trim()) return show(null, t("count-no-cards"));
    if (game.asks.includes("trump") && !asked.trump) return show(null, t("count-choose-trumps"));
    const body = {
      ...asked,
      game: game.name,
      last_trick: Boolean(asked.last_trick && !asked.hand),
      draft: true,
    };
    totals.classList.add("stale");
    late ||= setTimeout(() => show(null, t("count-counting")), PROMPT_MS);
    const onRetry = () => show(null, t("count-retrying"));
    try {
      const count = await ask(`/api/count?lang=${language}`, { body, quiet: true, onRetry });
      show(count.total === null ? null : count, sentences(count, "warnings").join(" "));
    } catch (error) {
      show(null, /** @type {Error} */ (error).message);
    }
  }

  /** @param {Count | null} count @param {string} remark */
  function show(count, remark) {
    clearTimeout(late);
    late = 0;
    totals.classList.remove("stale");
    /** @param {string} title @param {Count} part */
    const total = (title, part) =>
      h("span.total", null, h("span", null, title), " ", h("b", null, part.total));
    fill(
      totals,
      count && total(count.other ? t("count-this-pile") : t("count-total"), count),
      count?.other && total(t("count-other-side"), count.other),
      count && h("button.button.to-working", { onclick: () => details.focus() }, t("count-working")),
      remark && h("small", null, count ? t("count-not-whole") : remark),
    );
    fill(
      details,
      h("h2", null, count?.other ? t("count-this-pile") : t("count-the-working")),
      count ? working(count.items, pack, layout.art) : h("p.help", null, t("count-working-empty")),
      count && sentences(count, "notes").map((note) => h("p", null, note)),
      count && sentences(count, "warnings").map((warning) => h("p.error", null, warning)),
      count?.other && [
        h("h2", null, t("count-the-other-side")),
        working(count.other.items, pack, layout.art),
      ],
    );
  }

  /** These change the pack. @param {Partial<Asked>} change */
  function reopen(change) {
    remember(`count.${game.name}`, { ...asked, ...change });
    attempt(() => open(game));
  }

  const lastTrick = toggle(t("count-last-trick"), Boolean(asked.last_trick), (on) =>
    recount({ last_trick: on }),
  );
  lastTrick.hidden = Boolean(asked.hand);
  /** @type {Record<string, () => HTMLElement>} */
  const questions = {
    trump: () =>
      segmented(
        t("count-trumps"),
        layout.suits.map((suit) => [
          suit.letter,
          [h("span.suit-sign", null, pack.suit(suit.letter)), h("span.unseen", null, say(suit, "name"))],
        ]),
        asked.trump ?? "",
        (trump) => recount({ trump }),
      ),
    players: () =>
      segmented(
        t("count-players"),
        game.players.map((players) => [players, players]),
        asked.players ?? game.default_players,
        (players) => reopen({ players }),
      ),
    hand: () =>
      segmented(
        t("count-these-are"),
        [
          [false, t("count-a-pile")],
          [true, t("count-a-declaration")],
        ],
        Boolean(asked.hand),
        (hand) => {
          lastTrick.hidden = hand;
          recount({ hand });
        },
      ),
    last_trick: () => lastTrick,
    melds: () =>
      toggle(t("count-pips"), Boolean(asked.options?.pips), (pips) => reopen({ options: { pips } })),
  };
  const melds = game.asks.includes("melds");
  fill(
    counter,
    h(
      "div.count-cards",
      null,
      game.asks.map((name) => questions[name]()),
      h("p.help", null, say(game, "prompt")),
      cardPicker({
        layout,
        pack,
        game: which,
        text: asked.cards,
        melds,
        onChange: (cards) => recount({ cards }),
      }),
    ),
    h("div.count-result", null, totals, details),
  );
  await recount({});
}

/** @param {() => Promise<void>} work */
function attempt(work) {
  work().catch((error) => fill(counter, problem(error)));
}

async function start() {
  /** @type {Counter[]} */
  const games = (await send("/api/count")).games;
  const select = h(
    "select",
    { onchange: () => location.replace(`#${select.value}`) },
    games.map((game) => h("option", { value: game.name }, say(game, "title"))),
  );
  const route = () => {
    const wanted = location.hash.slice(1) || recall("count.game", "ottocento");
    const game = games.find(({ name }) => name === wanted) ?? games[0];
    select.value = game.name;
    remember("count.game", game.name);
    attempt(() => open(game));
  };
  counter.before(h("div.count-game", null, labelled(t("count-game"), select)));
  addEventListener("hashchange", route);
  route();
}

document.body.prepend(siteHeader());
setTitle(t("count-title"));
fill(main, h("h1", null, t("count-title")), counter);
attempt(start);
