// The middle of a Pan table: the players, the stock, the discard and the tops, and the nearest seat's melds.

import { fill, h } from "../shared/dom.js";
import { plural, signed } from "../shared/words.js";
import { flightTime, flyIn } from "../table/motion.js";
import { createPlayers } from "./players.js";
import { fanned, meldsOf } from "./spreads.js";
import { news } from "./words.js";

/** @import {Centre, Scene, View} from "../table/types.js" */
/** @import {Child} from "../shared/dom.js" */

/**
 * What a control may put on the table. It all goes at the next move.
 * @typedef {object} Stage
 * @property {(...content: Child[]) => void} ask a question, in the place of the news
 * @property {(content: HTMLElement, onLeave: () => void) => void} work takes the place of the piles and own melds
 * @property {(pile: "stock" | "discard", act: () => void) => void} offer a pile may be tapped
 */

/** The table on this page. @type {Stage} */
export let stage;

const MOST_CHIPS_DRAWN = 8;

/** @returns {Centre} */
export function createCentre() {
  const players = createPlayers();
  const line = h("p.pan-news");
  const piles = h("div.pan-piles");
  const own = h("div.pan-own", { role: "group" });
  const bench = h("div.pan-bench", { hidden: true });
  const element = h("div.pan", null, players.element, line, piles, own, bench);
  /** @type {View | undefined} */
  let shown;
  /** The moment of play that the piles were last drawn for. */
  let moment = "";
  let leave = () => {};

  stage = {
    ask(...content) {
      fill(line, content);
      line.classList.add("asking");
    },
    work(content, onLeave) {
      leave();
      fill(bench, content);
      bench.hidden = false;
      leave = onLeave;
    },
    offer(pile, act) {
      const spot = piles.querySelector(`.pan-${pile}`);
      if (!(spot instanceof HTMLElement)) return;
      spot.classList.add("offered");
      spot.onclick = act;
    },
  };

  /** @param {Scene} scene */
  function draw(scene) {
    const { view, bottom, cards } = scene;
    const shape = /** @type {HTMLElement | null} */ (element.closest(".felt"))?.dataset.shape;
    players.draw(scene, shape === "roomy" || shape === "sideways" ? shape : "upright");
    const now = `${view.deal_number} ${view.history.length} ${view.history.at(-1)?.move} ${bottom}`;
    if (now === moment) return;
    moment = now;
    leave();
    leave = () => {};
    bench.hidden = true;
    fill(bench);
    line.classList.remove("asking");
    fill(line, news(scene));
    fill(piles, drawPiles(scene));
    own.ariaLabel = view.seat === bottom ? "Your melds" : "The nearest player’s melds";
    const melds = meldsOf(view, bottom).map((meld) => fanned(meld, cards));
    const empty = view.table.in[bottom] ? "No melds yet" : "Out of this deal";
    fill(own, melds.length ? melds : h("span.pan-empty", null, empty));
    element.classList.toggle("sitting-out", !view.table.in[bottom]);
    if (shown?.deal_number === view.deal_number && flightTime(1)) animate(shown, view);
    shown = view;
  }

  /** @param {View} before @param {View} view */
  function animate(before, view) {
    const moves = view.history.slice(before.history.length).filter((event) => event.type === "move");
    if (moves.length !== 1) return;
    const { seat, move } = moves[0];
    const tile = players.tileOf(seat);
    const top = piles.querySelector(".pan-discard .card");
    if (move.startsWith("discard ") && top) {
      const fromStock = before.table.card && tile;
      const from = fromStock ? piles.querySelector(".pan-stock") : (tile ?? own);
      flyIn(top, from?.getBoundingClientRect(), { scale: fromStock ? 1 : 0.6, fade: !fromStock });
    }
    if (move.startsWith("meld "))
      (tile ?? own).animate({ filter: ["brightness(1.9)", "none"] }, flightTime(900));
    const won = view.scores[seat] - before.scores[seat];
    if (won > 0 && tile) {
      const note = h("span.points-won", { "aria-hidden": true }, signed(won));
      tile.append(note);
      setTimeout(() => note.remove(), 1800);
    }
  }

  return { element, draw, seatless: true };
}

/** @param {Scene} scene */
function drawPiles({ view, cards }) {
  const { stock, discard, card, taken, tops, discard_is_dead: dead } = view.table;
  const drawn = card && !taken;
  /** @param {string} name @param {Child} what @param {string} caption */
  const pile = (name, what, caption) =>
    h(`div.pan-pile.pan-${name}`, null, what, h("span.caption", null, caption));
  const stack = Array.from({ length: Math.min(tops, MOST_CHIPS_DRAWN) }, () => h("i"));
  return [
    pile(
      "stock",
      drawn ? cards.face(card) : stock ? cards.back() : h("span.pan-gap"),
      drawn ? "Drawn" : `${stock} left`,
    ),
    pile(
      `discard${dead ? ".dead" : ""}`,
      discard ? cards.face(discard) : h("span.pan-gap"),
      dead ? "Dead" : "Discard",
    ),
    pile(
      "tops",
      h("span.pan-stack", { role: "img", "aria-label": plural(tops, "chip") }, h("b", null, tops), stack),
      "Tops",
    ),
  ];
}
