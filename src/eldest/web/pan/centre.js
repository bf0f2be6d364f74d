// The middle of a Pan table: the players, the stock, the discard and the tops, and the nearest seat's melds.

import { fill, h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { signed } from "../shared/words.js";
import { flightTime, flyIn } from "../table/motion.js";
import { createPlayers } from "./players.js";
import { fanned, meldsOf } from "./spreads.js";
import { news } from "./words.js";

/** @import {Centre, Desk, Scene, View} from "../table/types.js" */
/** @import {Child} from "../shared/dom.js" */

/**
 * What a control may put on the table, for as long as its turn lasts.
 * @typedef {object} Stage
 * @property {(...content: Child[]) => void} ask a question, in the place of the news
 * @property {(content: HTMLElement) => void} work takes the place of the piles and own melds
 * @property {(pile: "stock" | "discard", act: () => void) => void} offer a pile may be tapped
 */
/** @typedef {Centre & {stage: (signal: AbortSignal) => Stage}} PanCentre */

/** @param {Desk} desk */
export const stageOf = ({ centre, signal }) => /** @type {PanCentre} */ (centre).stage(signal);

const MOST_CHIPS_DRAWN = 8;

/** @returns {PanCentre} */
export function createCentre() {
  const players = createPlayers();
  const line = h("p.pan-news");
  const question = h("p.pan-news.asking", { hidden: true });
  const piles = h("div.pan-piles");
  const own = h("div.pan-own", { role: "group" });
  const bench = h("div.pan-bench", { hidden: true });
  const element = h(
    "div.pan",
    null,
    players.element,
    h("div.pan-near", null, line, question, piles, own, bench),
  );
  /** @type {View | undefined} */
  let shown;
  /** The moment of play that the piles were last drawn for. */
  let moment = "";

  /** @param {AbortSignal} signal @returns {Stage} */
  function stage(signal) {
    /** @param {HTMLElement} place @param {Child} content */
    function use(place, content) {
      /** @param {Child} now */
      const put = (now) => {
        fill(place, now);
        place.hidden = !now;
        line.hidden = Boolean(now);
        players.fit();
      };
      put(content);
      signal.addEventListener("abort", () => put(null));
    }
    return {
      ask: (...content) => use(question, content),
      work: (content) => use(bench, content),
      offer(pile, act) {
        const spot = piles.querySelector(`.pan-${pile}`);
        spot?.classList.add("offered");
        spot?.addEventListener("click", act, { signal });
        signal.addEventListener("abort", () => spot?.classList.remove("offered"));
      },
    };
  }

  /** @type {Centre["draw"]} */
  function draw(scene, { shape }) {
    const { view, bottom, cards } = scene;
    players.draw(scene, shape);
    const last = view.history.at(-1);
    const now = `${view.deal_number} ${view.history.length} ${last?.type === "move" && last.move} ${bottom}`;
    if (now === moment) return;
    moment = now;
    fill(line, news(scene));
    fill(piles, drawPiles(scene));
    own.ariaLabel = t(
      view.seat === bottom ? "panguingue-table-your-melds" : "panguingue-table-nearest-melds",
    );
    const melds = meldsOf(view, bottom).map((meld) => fanned(meld, cards));
    const empty = t(view.table.in?.[bottom] ? "panguingue-table-no-melds" : "panguingue-table-out");
    fill(own, melds.length ? melds : h("span.pan-empty", null, empty));
    players.fit();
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

  return { element, draw, stage, seatless: true, seatElement: players.tileOf };
}

/** @param {Scene} scene */
function drawPiles({ view, cards }) {
  const { stock, discard, card, taken, tops, discard_is_dead: dead } = view.table;
  const drawn = card && !taken;
  /** @param {string} name @param {Child} what @param {string} caption */
  const pile = (name, what, caption) =>
    h(`div.pan-pile.pan-${name}`, null, what, h("span.caption", null, caption));
  const stack = Array.from({ length: Math.min(tops ?? 0, MOST_CHIPS_DRAWN) }, () => h("i"));
  return [
    pile(
      "stock",
      drawn ? cards.face(card) : stock ? cards.back() : h("span.pan-gap"),
      drawn ? t("panguingue-table-drawn") : t("panguingue-table-left", { count: stock }),
    ),
    pile(
      `discard${dead ? ".dead" : ""}`,
      discard ? cards.face(discard) : h("span.pan-gap"),
      t(dead ? "panguingue-table-dead" : "panguingue-table-discard-pile"),
    ),
    pile(
      "tops",
      h(
        "span.pan-stack",
        { role: "img", "aria-label": t("panguingue-table-chips", { count: tops }) },
        h("b", null, tops),
        stack,
      ),
      t("panguingue-table-tops"),
    ),
  ];
}
