// The other players, each with their chips and melds, placed round the table.

import { fill, h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { figure, signed } from "../shared/words.js";
import { nameOf } from "../table/people.js";
import { portrait } from "../table/portraits.js";
import { dealerMark, openHand } from "../table/seat.js";
import { fanned, meldsOf, shorthand } from "./spreads.js";
import { nextIn } from "./words.js";

/** @import {Scene} from "../table/types.js" */

/** With more players than this, a screen has room for their melds in shorthand only. */
const MOST_WITH_CARDS = { upright: 2, sideways: 2, roomy: 9 };
const MOST_WITH_FACES = { upright: 6, sideways: 2, roomy: 12 };

/** @param {number} others @param {keyof typeof MOST_WITH_CARDS} shape @returns {number} how many sit on each flank */
function flankOf(others, shape) {
  return Math.floor((shape === "roomy" ? others - 1 : others) / 2);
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
  const titles = [t("table-column-deal"), t("panguingue-table-column-chips")].map((title) =>
    h("th", { scope: "col" }, title),
  );
  const head = h("thead", null, h("tr", null, h("td"), titles));
  return players > 2 && h("table.pan-standings", null, head, h("tbody", null, seats.map(row)));
}

export function createPlayers() {
  const [right, top, left] = ["right", "top", "left"].map((edge) => h(`div.pan-${edge}`));
  const element = h(
    "div.pan-others",
    { role: "group", "aria-label": t("panguingue-table-others"), tabindex: 0 },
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

  let crowded = false;
  /** The tiles give up their faces, and then their places round the table, before any goes out of sight. */
  function fit(always = crowded) {
    crowded = always;
    const overflows = () => element.scrollHeight > element.clientHeight + 1;
    element.classList.remove("packed");
    element.classList.toggle("crowded", crowded);
    if (overflows()) element.classList.add("crowded");
    if (overflows()) element.classList.add("packed");
    follow();
  }
  new ResizeObserver(() => requestAnimationFrame(() => fit())).observe(element);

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
    }
    const show = view.players > MOST_WITH_CARDS[shape] ? shorthand : fanned;
    for (const [seat, entry] of tiles) drawPlayer(entry, scene, seat, show);
    fit(view.players > MOST_WITH_FACES[shape]);
    // On one's own turn it is the next player who matters.
    const seat = view.turn === bottom ? nextIn(view, bottom) : view.turn;
    if (seat === followed) return;
    followed = seat;
    follow();
  }

  /** @param {number} seat */
  const tileOf = (seat) => tiles.get(seat)?.tile;
  return { element, draw, fit, tileOf };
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
  const stillIn = view.table.in?.[seat];
  const held = t("table-cards", { count: view.hand_sizes[seat] });
  const waiting =
    view.phase === "stay" && !view.history.some((event) => event.type === "move" && event.seat === seat);
  const state = stillIn
    ? view.phase === "stay" && !waiting
      ? t("panguingue-table-stays")
      : held
    : t("panguingue-table-dropped");
  const hand = scene.hands?.[seat];
  tile.classList.toggle("to-move", view.turn === seat);
  tile.classList.toggle("dropped", !stillIn);
  tile.ariaLabel = [nameOf(scene, seat), state, view.turn === seat && t("table-to-move")]
    .filter(Boolean)
    .join(", ");

  const extras = scene.parts.map((part) => part.seat?.(scene, seat));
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
      view.dealer === seat && dealerMark(),
      h("span.pan-state", null, state),
      h(
        "b.pan-chips",
        { role: "img", "aria-label": t("panguingue-table-chips", { count: view.scores[seat] }) },
        figure(view.scores[seat]),
      ),
    ),
    h(
      "div.pan-melds",
      null,
      melds.map((meld) => show(meld, cards)),
      extras,
    ),
    openHand(scene, seat),
  );
}
