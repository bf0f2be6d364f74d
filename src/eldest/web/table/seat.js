// One player at the table: name, cards, score, captures and speech.

import { fill, h, setVars } from "../shared/dom.js";
import { figure, plural } from "../shared/words.js";
import { colourOf, nameOf, sideOf } from "./people.js";
import { plugins } from "./plugins.js";
import { portrait } from "./portraits.js";

/** @import {Scene} from "./types.js" */

const MOST_BACKS = 10;

/** @param {number} seat */
export function createSeat(seat) {
  const backs = h("span.backs", { "aria-hidden": true });
  const face = h("span.face");
  const plate = h("div.plate");
  const under = h("div.under");
  const speech = h("p.speech", { hidden: true });
  const element = h("div.seat", { role: "group", "data-seat": seat }, backs, face, plate, under);
  const extras = h("div.extras");
  under.append(extras, speech);
  let drawnSitter = "";

  /**
   * @param {Scene} scene
   * @param {string | undefined} saying
   */
  function draw(scene, saying) {
    const { view, cards } = scene;
    const near = seat === scene.bottom;
    const sitter = scene.seats[seat];
    const partner =
      view.seat !== null && seat !== view.seat && sideOf(scene, seat) === sideOf(scene, view.seat);
    const held = view.hand_sizes[seat];
    element.dataset.side =
      view.sides.length === 2 || view.sides.length < view.players ? `${colourOf(scene, seat)}` : "";
    element.classList.toggle("to-move", view.turn === seat);
    element.ariaLabel = [
      nameOf(scene, seat),
      partner && "your partner",
      plural(held, "card"),
      view.turn === seat && "to move",
    ]
      .filter(Boolean)
      .join(", ");

    if (drawnSitter !== `${sitter?.kind} ${sitter?.name}`) fill(face, portrait(sitter));
    drawnSitter = `${sitter?.kind} ${sitter?.name}`;
    const wanted = near || scene.hands ? 0 : Math.min(held, MOST_BACKS);
    while (backs.children.length > wanted) backs.lastElementChild?.remove();
    while (backs.children.length < wanted) backs.append(cards.back());
    [...backs.children].forEach((back, place) => {
      setVars(/** @type {HTMLElement} */ (back), { rotate: `${52 + 5 * (place - (wanted - 1) / 2)}deg` });
    });

    const alone = view.sides.length > 2;
    fill(
      plate,
      h(
        "span.name-line",
        null,
        h("b.name", null, nameOf(scene, seat)),
        alone && h("b.seat-score", null, h("span.unseen", null, "score "), figure(view.scores[seat])),
      ),
      h("span.tally", null, tally(scene, seat)),
      view.dealer === seat && h("span.dealer", { role: "img", "aria-label": "Dealer", title: "Dealer" }, "D"),
      partner && h("span.partner", { "aria-hidden": true }, "partner"),
    );
    fill(
      extras,
      alone && counters(scene, seat),
      view.table.packets?.[seat] > 0 && h("span.note", null, `+${view.table.packets[seat]} blind`),
      plugins.map((plugin) => plugin.seat?.(scene, seat)),
      !near &&
        scene.hands &&
        h(
          "span.chips.open-hand",
          null,
          scene.hands[seat].map((card) => cards.chip(card)),
        ),
    );
    speech.hidden = !saying;
    if (saying && speech.textContent !== saying) speech.textContent = saying;
  }

  return { element, plate, draw };
}

/** The line under a name. @param {Scene} scene @param {number} seat */
function tally(scene, seat) {
  const { table, sides, hand_sizes } = scene.view;
  if (!table.tricks) return plural(hand_sizes[seat], "card");
  const bid = table.bids?.[seat];
  if (typeof bid === "number") return `bid ${bid}, won ${table.tricks[seat]}`;
  const points = table.captured?.[sideOf(scene, seat)]?.points;
  if (sides.length > 2 && points !== undefined && !table.bids) return `took ${points}`;
  return plural(table.tricks[seat], "trick");
}

/**
 * The counters that a side has captured, beside its first seat. Where every suit has them they are too many.
 * @param {Scene} scene
 * @param {number} seat
 */
function counters(scene, seat) {
  const { view, cards } = scene;
  const side = sideOf(scene, seat);
  const taken = view.table.captured?.[side]?.counters ?? [];
  if (!view.table.counters_are_trumps || !taken.length || view.sides[side][0] !== seat) return null;
  return h(
    "span.chips",
    null,
    taken.map((card) => cards.chip(card, cards.suitOf(card) === view.table.trump)),
  );
}
