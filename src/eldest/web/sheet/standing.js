// How the match stands: the scores, the board, the result, and who owes whom.

import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { figure } from "../shared/words.js";

/** @import {Sheet} from "./types.js" */

/** @param {Sheet} sheet @param {number[]} seats */
const sidesOf = (sheet, seats) => sheet.sides.filter((_, side) => seats.includes(side));

/** A drawn leg counts for neither side. @param {Sheet} sheet @param {number} side */
const legsWon = (sheet, side) =>
  sheet.legs.filter(({ winners }) => winners.includes(side) && sidesOf(sheet, winners).length === 1).length;

/** @param {Sheet} sheet @param {number[] | null} scores null while unsent entries leave them unknown */
export function scoreboard(sheet, scores) {
  return h(
    "ul.scores",
    { "data-sides": sheet.sides.length },
    sheet.sides.map(({ name }, side) =>
      h(
        "li",
        { "data-side": sheet.sides.length === 2 ? side : null },
        h("span.side-name", null, name),
        " ",
        h("b.score", null, scores ? figure(scores[side]) : "?"),
        !scores && h("span.was", null, " ", t("sheet-score-was", { score: figure(sheet.scores[side]) })),
        sheet.heading.legs > 1 && h("small", null, " ", t("sheet-legs-won", { count: legsWon(sheet, side) })),
      ),
    ),
  );
}

/** @param {Sheet} sheet */
export function whereWeAre({ deals, heading, target, length, legs }) {
  const { leg, number, dealer } = deals[deals.length - 1];
  return [
    heading.legs > 1 && t("sheet-leg-of", { leg, legs: heading.legs }),
    length ? t("sheet-deal-of", { number, length }) : t("sheet-deal-number", { number }),
    !legs[legs.length - 1].winners.length && t("sheet-deals-now", { name: heading.names[dealer] }),
    target && t("sheet-game-is", { target }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Who has won the match or the leg just played, if anyone. @param {Sheet} sheet */
export function result(sheet) {
  const leg = sheet.legs.length;
  const seats = sheet.over ? sheet.winners : sheet.legs[leg - 1].winners;
  const winners = sidesOf(sheet, seats).map(({ name }) => name);
  if (!winners.length) return "";
  if (winners.length > 1) {
    if (!sheet.over) return t("sheet-leg-is-drawn", { leg });
    return winners.length === sheet.sides.length
      ? t("sheet-draw", { names: winners })
      : t("sheet-finish-level", { names: winners });
  }
  const side = { name: winners[0], players: seats.length };
  if (!sheet.over) return t("sheet-wins-leg", { ...side, leg });
  if (sheet.heading.legs === 1) return t("sheet-wins", side);
  return t("sheet-wins-by-legs", {
    ...side,
    won: legsWon(sheet, seats[0]),
    lost: legsWon(sheet, 1 - seats[0]),
  });
}

/** @param {Sheet} sheet */
export function ledger({ debts, heading: { names } }) {
  return (
    debts &&
    h(
      "section.panel.ledger",
      null,
      h("h2", null, t("sheet-who-owes-whom")),
      debts.length
        ? h(
            "ul",
            null,
            debts.map(({ from, to, chips }) =>
              h(
                "li",
                null,
                h("span", null, t("sheet-owes", { payer: names[from], payee: names[to] }), " "),
                h("b", null, t("sheet-chips", { count: chips })),
              ),
            ),
          )
        : h("p.help", null, t("sheet-all-square")),
    )
  );
}
