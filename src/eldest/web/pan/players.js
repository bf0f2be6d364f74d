// The other players, each with their chips and melds, placed round the table.

import { fill, h } from "../shared/dom.js";
import { figure, plural, signed } from "../shared/words.js";
import { nameOf } from "../table/people.js";
import { plugins } from "../table/plugins.js";
import { portrait } from "../table/portraits.js";
import { fanned, meldsOf, shorthand } from "./spreads.js";
import { nextIn } from "./words.js";

/** @import {Scene} from "../table/types.js" */

/** With more players than this, a screen has room for their melds in shorthand only. */
const MOST_WITH_CARDS = { upright: 3, sideways: 3, roomy: 9 };
const MOST_WITH_FACES = { upright: 6, sideways: 4, roomy: 12 };

/** @param {number} others @param {keyof typeof MOST_WITH_CARDS} shape @returns {number} how many sit on each flank */
function flankOf(others, shape) {
  if (shape === "sideways") return 0;
  if (shape === "upright") return Math.floor(others / 2);
  return Math.floor((others - 1) / 2);
}

/** Everyone's chips, the richest first, for a screen with room beside the table. @param {Scene} scene */
export function standings(scene) {
  const { scores, scores_before: before, players } = scene.view;
  const seats = scores.map((_, seat) => seat).sort((a, b) => scores[b] - scores[a]);
  /** @param {number} seat */
  const row = (seat) =>
    h(
      "tr",
      { class: seat === scene.view.seat ? "own" : null },
      h("th", { scope: "row" }, nameOf(scene, seat)),
      h("td", null, signed(scores[seat] - before[seat])),
      h("td", null, figure(scores[seat])),
    );
  const titles = ["This deal", "Chips"].map((title) => h("th", { scope: "col" }, title));
  const head = h("thead", null, h("tr", null, h("td"), titles));
  return players > 2 && h("table.pan-standings", null, head, h("tbody", null, seats.map(row)));
}

export function createPlayers() {
  const [right, top, left] = ["right", "top", "left"].map((edge) => h(`div.pan-${edge}`));
  const element = h(
    "div.pan-others",
    { role: "group", "aria-label": "The other players", tabindex: 0 },
    right,
    top,
    left,
  );
  /** Each seat's element, and what it was drawn from. @type {Map<number, {tile: HTMLElement, drawn: string}>} */
  const tiles = new Map();
  let placed = "";
  /** @type {number | null} */
  let followed = null;

  /** Where the players do not all fit, keep up with the play. */
  function follow() {
    if (followed === null || element.scrollHeight <= element.clientHeight) return;
    tiles.get(followed)?.tile.scrollIntoView({ block: "nearest" });
  }
  new ResizeObserver(follow).observe(element);

  /** @param {Scene} scene @param {keyof typeof MOST_WITH_CARDS} shape */
  function draw(scene, shape) {
    const { view, bottom } = scene;
    // Play goes to the right: up that flank, across the top and down the other.
    const order = Array.from({ length: view.players - 1 }, (_, step) => (bottom + 1 + step) % view.players);
    if (placed !== `${shape} ${order}`) {
      placed = `${shape} ${order}`;
      tiles.clear();
      const all = order.map((seat) => {
        const tile = h("div.pan-player", { role: "group", "data-seat": seat });
        tiles.set(seat, { tile, drawn: "" });
        return tile;
      });
      const flank = flankOf(all.length, shape);
      fill(right, all.slice(0, flank));
      fill(top, all.slice(flank, all.length - flank));
      fill(left, all.slice(all.length - flank));
      element.classList.toggle("crowded", view.players > MOST_WITH_FACES[shape]);
    }
    const show = view.players > MOST_WITH_CARDS[shape] ? shorthand : fanned;
    for (const [seat, entry] of tiles) drawPlayer(entry, scene, seat, show);
    // On one's own turn it is the next player who matters.
    const seat = view.turn === bottom ? nextIn(view, bottom) : view.turn;
    if (seat === followed) return;
    followed = seat;
    follow();
  }

  /** @param {number} seat */
  const tileOf = (seat) => tiles.get(seat)?.tile;
  return { element, draw, tileOf };
}

/**
 * @param {{tile: HTMLElement, drawn: string}} entry
 * @param {Scene} scene
 * @param {number} seat
 * @param {typeof fanned} show
 */
function drawPlayer(entry, scene, seat, show) {
  const { view, cards } = scene;
  const { tile } = entry;
  const melds = meldsOf(view, seat);
  const stillIn = view.table.in[seat];
  const held = plural(view.hand_sizes[seat], "card");
  const waiting = view.phase === "stay" && !view.history.some((event) => event.move && event.seat === seat);
  const state = stillIn ? (view.phase === "stay" && !waiting ? "stays" : held) : "dropped";
  const hand = scene.hands?.[seat];
  tile.classList.toggle("to-move", view.turn === seat);
  tile.classList.toggle("dropped", !stillIn);
  tile.ariaLabel = `${nameOf(scene, seat)}, ${state}${view.turn === seat ? ", to move" : ""}`;

  const extras = plugins.map((plugin) => plugin.seat?.(scene, seat));
  const drawn = JSON.stringify([melds, state, view.scores[seat], view.dealer, scene.seats[seat], hand]);
  if (drawn === entry.drawn && !extras.some(Boolean)) return;
  entry.drawn = extras.some(Boolean) ? "" : drawn;
  fill(
    tile,
    portrait(scene.seats[seat]),
    h(
      "div.pan-name",
      null,
      h("b.name", null, nameOf(scene, seat)),
      view.dealer === seat && h("span.dealer", { role: "img", "aria-label": "Dealer", title: "Dealer" }, "D"),
      h("span.pan-state", null, state),
      h("b.pan-chips", null, h("span.unseen", null, "chips "), figure(view.scores[seat])),
    ),
    h(
      "div.pan-melds",
      null,
      melds.map((meld) => show(meld, cards)),
      extras,
    ),
    hand &&
      h(
        "span.chips.open-hand",
        null,
        hand.map((card) => cards.chip(card)),
      ),
  );
}
