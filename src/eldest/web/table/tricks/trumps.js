// Suit buttons, for naming trumps.

import { h } from "../../shared/dom.js";
import { t } from "../../shared/messages.js";
import { capital } from "../../shared/words.js";
import { choices, moveButton, movesOf } from "../buttons.js";

/** @param {import("../types.js").View} view */
const suitsIn = (view) => movesOf(view, "trump").filter((suit) => /^[SHDCB]$/.test(suit));

/**
 * A suit's sign above its name.
 * @param {import("../cards.js").Cards} cards
 * @param {string} suit
 */
const suitLabel = (cards, suit) =>
  h("span.suit-label", null, cards.sign(suit), capital(cards.suitName(suit)));

/** @type {import("../types.js").Control} */
export const naming = {
  suits: (view) => suitsIn(view).length > 0,
  mount(desk) {
    const suits = suitsIn(desk.view);
    const others = desk.view.legal_moves.filter((move) => !suits.some((suit) => move === `trump ${suit}`));
    desk.prompt(t("table-name-trumps"));
    desk.panel(
      h(
        "div.choices.suits",
        null,
        suits.map((suit) => moveButton(desk, `trump ${suit}`, suitLabel(desk.cards, suit))),
      ),
      others.length > 0 && choices(others.map((move) => moveButton(desk, move))),
    );
  },
};
