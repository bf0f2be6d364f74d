// How the match stands: the scores, the board, the result, and who owes whom.

import { h } from "../shared/dom.js";
import { figure, listing, plural } from "../shared/words.js";

/** @import {Sheet} from "./types.js" */

/** @param {Sheet} sheet @param {number} side */
const legsWon = (sheet, side) => sheet.legs.filter(({ winners }) => winners.includes(side)).length;

/** @param {Sheet} sheet @param {number[]} scores */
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
        h("b.score", null, figure(scores[side])),
        sheet.heading.legs > 1 && h("small", null, ` Legs won: ${legsWon(sheet, side)}`),
      ),
    ),
  );
}

/** @param {Sheet} sheet */
export function whereWeAre({ deals, heading, target, length, legs }) {
  const deal = deals[deals.length - 1];
  return [
    heading.legs > 1 && `Leg ${deal.leg} of ${heading.legs}`,
    `Deal ${deal.number}${length ? ` of ${length}` : ""}`,
    !legs[legs.length - 1].winners.length && `${heading.names[deal.dealer]} deals`,
    target && `Game is ${target}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Who has won the match or the leg just played, if anyone. @param {Sheet} sheet */
export function result(sheet) {
  const seats = sheet.over ? sheet.winners : sheet.legs[sheet.legs.length - 1].winners;
  const winners = sheet.sides.filter((_, side) => seats.includes(side));
  if (!winners.length) return "";
  const names = listing(winners.map(({ name }) => name));
  if (winners.length > 1) return `${names} finish level`;
  const wins = `${names} ${seats.length > 1 ? "win" : "wins"}`;
  if (!sheet.over) return `${wins} leg ${sheet.legs.length}`;
  if (sheet.heading.legs === 1) return wins;
  return `${wins} by ${plural(legsWon(sheet, seats[0]), "leg")} to ${legsWon(sheet, 1 - seats[0])}`;
}

/** @param {Sheet} sheet */
export function ledger({ debts, heading: { names } }) {
  return (
    debts &&
    h(
      "section.panel.ledger",
      null,
      h("h2", null, "Who owes whom"),
      debts.length
        ? h(
            "ul",
            null,
            debts.map(({ from, to, chips }) =>
              h(
                "li",
                null,
                h("span", null, `${names[from]} owes ${names[to]} `),
                h("b", null, plural(chips, "chip")),
              ),
            ),
          )
        : h("p.help", null, "All square."),
    )
  );
}
