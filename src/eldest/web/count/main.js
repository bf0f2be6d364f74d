// The counter: tap or type real cards, and get the total with its working.

import { loadPack } from "../cards/index.js";
import { api } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { labelled, segmented, toggle } from "../shared/fields.js";
import { siteHeader } from "../shared/header.js";
import { recall, remember } from "../shared/storage.js";
import { cardPicker } from "./picker.js";
import { working } from "./working.js";

/**
 * @typedef {{name: string, title: string, prompt: string, asks: string[], players: number[],
 *   default_players: number}} Counter
 * @typedef {{total: number | null, items: import("./working.js").Line[], notes: string[], warnings: string[],
 *   other: Count | null}} Count
 * @typedef {{cards: string, trump?: string, players?: number, hand?: boolean, last_trick?: boolean,
 *   options?: Record<string, boolean>}} Asked
 */

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const counter = h("div.counter");
let opened = 0;

/** @param {unknown} error */
const problem = (error) => h("p.error", { role: "alert" }, error instanceof Error ? error.message : "");

/** @param {Counter} game */
async function open(game) {
  const visit = ++opened;
  /** @type {Asked} */
  const asked = recall(`count.${game.name}`, { cards: "" });
  const which = { game: game.name, players: asked.players, options: asked.options };
  /** @type {import("./picker.js").Layout} */
  const layout = (await api("/api/cards", { body: which })).pack;
  const pack = await loadPack(layout.art);
  if (visit !== opened) return;

  const totals = h("div.totals", { role: "status" });
  const details = h("section.panel.count-working", { "aria-label": "The working", tabindex: -1 });
  let sent = 0;

  /** @param {Partial<Asked>} change */
  async function recount(change) {
    remember(`count.${game.name}`, Object.assign(asked, change));
    const number = ++sent;
    if (!asked.cards.trim()) return show(null, "No cards yet");
    if (game.asks.includes("trump") && !asked.trump) return show(null, "Choose trumps first.");
    const body = {
      ...asked,
      game: game.name,
      last_trick: Boolean(asked.last_trick && !asked.hand),
      draft: true,
    };
    try {
      const count = await api("/api/count", { body });
      if (number === sent) show(count.total === null ? null : count, count.warnings.join(" "));
    } catch (error) {
      if (number === sent) show(null, error instanceof Error ? error.message : "");
    }
  }

  /** @param {Count | null} count @param {string} remark */
  function show(count, remark) {
    /** @param {string} title @param {Count} part */
    const total = (title, part) =>
      h("span.total", null, h("span", null, title), " ", h("b", null, part.total));
    fill(
      totals,
      count && total(count.other ? "This pile" : "Total", count),
      count?.other && total("Other side", count.other),
      count && h("button.button.to-working", { onclick: () => details.focus() }, "Working"),
      remark && h("small", null, count ? "This is not a whole pile yet." : remark),
    );
    fill(
      details,
      h("h2", null, count?.other ? "This pile" : "The working"),
      count ? working(count.items, pack) : h("p.help", null, "Each part of the count will be listed here."),
      count?.notes.map((note) => h("p", null, note)),
      count?.warnings.map((warning) => h("p.error", null, warning)),
      count?.other && [h("h2", null, "The other side"), working(count.other.items, pack)],
    );
  }

  /** These change the pack. @param {Partial<Asked>} change */
  function reopen(change) {
    remember(`count.${game.name}`, { ...asked, ...change });
    attempt(() => open(game));
  }

  const lastTrick = toggle("It won the last trick", Boolean(asked.last_trick), (on) =>
    recount({ last_trick: on }),
  );
  lastTrick.hidden = Boolean(asked.hand);
  /** @type {Record<string, () => HTMLElement>} */
  const questions = {
    trump: () =>
      segmented(
        "Trumps",
        layout.suits.map(({ letter, name }) => [
          letter,
          [h("span.suit-sign", null, pack.suit(letter)), h("span.unseen", null, name)],
        ]),
        asked.trump ?? "",
        (trump) => recount({ trump }),
      ),
    players: () =>
      segmented(
        "Players",
        game.players.map((players) => [players, players]),
        asked.players ?? game.default_players,
        (players) => reopen({ players }),
      ),
    hand: () =>
      segmented(
        "These cards are",
        [
          [false, "A side's pile"],
          [true, "A declaration"],
        ],
        Boolean(asked.hand),
        (hand) => {
          lastTrick.hidden = hand;
          recount({ hand });
        },
      ),
    last_trick: () => lastTrick,
    melds: () =>
      toggle("8, 9, 10 in place of J, Q, K", Boolean(asked.options?.pips), (pips) =>
        reopen({ options: { pips } }),
      ),
  };
  const melds = game.asks.includes("melds");
  fill(
    counter,
    h(
      "div.count-cards",
      null,
      game.asks.map((name) => questions[name]()),
      h("p.help", null, game.prompt),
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
  const games = (await api("/api/count")).games;
  const select = h(
    "select",
    { onchange: () => location.replace(`#${select.value}`) },
    games.map((game) => h("option", { value: game.name }, game.title)),
  );
  const route = () => {
    const wanted = location.hash.slice(1) || recall("count.game", "ottocento");
    const game = games.find(({ name }) => name === wanted) ?? games[0];
    select.value = game.name;
    remember("count.game", game.name);
    attempt(() => open(game));
  };
  counter.before(h("div.count-game", null, labelled("Game", select)));
  addEventListener("hashchange", route);
  route();
}

document.body.prepend(siteHeader());
fill(main, h("h1", null, "Counter"), counter);
attempt(start);
