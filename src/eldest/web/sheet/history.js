// The sheet itself: a row for each deal, latest first, which opens to show its entries.

import { working } from "../count/working.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { figure, signed } from "../shared/words.js";
import { correctEntry } from "./entry.js";

/**
 * @import {Desk} from "./entry.js"
 * @import {Deal, Entry, Sheet} from "./types.js"
 */

/** With more sides than this, each score carries its name in place of a column. */
const MOST_COLUMNS = 4;

/** @param {Sheet} sheet @param {number[]} change */
function changes({ sides }, change) {
  const moved = sides.flatMap(({ name }, side) => (change[side] ? [{ name, side }] : []));
  return moved.map(({ name, side }) =>
    h(
      "span.change",
      { "data-side": sides.length === 2 ? side : null },
      h("span", { class: sides.length === 2 && "unseen" }, `${name} `),
      signed(change[side]),
    ),
  );
}

/** @param {Desk} desk @param {Entry} entry */
function entryRow(desk, entry) {
  const { sheet, book, pack } = desk;
  const moved = h("span.changes", null, changes(sheet, entry.change));
  const words =
    sheet.sides.length === 2
      ? [h("span.entry-text", null, entry.text), moved]
      : h("span.entry-text", null, entry.text, " ", !entry.items.length && moved);
  const onclick = () => correctEntry(desk, entry);
  return h(
    "li.entry",
    null,
    book.token
      ? h(
          "button.entry-line",
          { "data-key": entry.id, onclick },
          h("span.unseen", null, "Correct: "),
          words,
          icon("pencil"),
        )
      : h("div.entry-line", null, words),
    entry.fault && h("p.error", null, `Not counted. ${entry.fault.detail}`),
    sheet.sides.map(({ name, seats }) => {
      const items = entry.items.filter((item) => item.seats[0] === seats[0]);
      return items.length > 0 && h("div.entry-working", null, h("b", null, name), working(items, pack));
    }),
  );
}

/** @param {Sheet} sheet @param {Deal} deal */
function summary(sheet, deal) {
  return h(
    "summary.deal-row",
    { "data-key": `${deal.leg}.${deal.number}` },
    h(
      "span.deal-name",
      null,
      h("b", null, `Deal ${deal.number}`),
      h("small", null, `${sheet.heading.names[deal.dealer]} dealt`),
    ),
    sheet.sides.map(({ name }, side) =>
      h(
        "span.deal-score",
        null,
        h("span.whose", null, `${name} `),
        h("b", null, figure(deal.scores[side])),
        h("small", null, deal.change[side] ? ` ${signed(deal.change[side])}` : ""),
      ),
    ),
  );
}

/**
 * @param {Desk} desk
 * @param {Entry[]} entries all of them, with the unsent edits pencilled in
 * @param {Map<string, boolean>} opened the deals that the reader has opened or closed
 */
export function history(desk, entries, opened) {
  const { sheet } = desk;
  const standing = new Set(entries.filter((entry) => !entry.unsent).map((entry) => entry.id));
  const unsent = entries.filter((entry) => entry.unsent);
  const deals = sheet.deals.filter((deal) => deal.entries.length).reverse();
  if (!deals.length && !unsent.length) return h("p.help", null, "Nothing has been scored yet.");
  /** @param {Entry[]} some */
  const list = (some) =>
    h(
      "ul.entries",
      null,
      [...some].reverse().map((entry) => entryRow(desk, entry)),
    );
  const columns = sheet.sides.length <= MOST_COLUMNS;
  return h(
    "div.deals",
    { class: columns ? "columns" : "wrapped", vars: { "--sides": sheet.sides.length } },
    unsent.length > 0 && h("div.unsent", null, h("h3", null, "Not sent yet"), list(unsent)),
    columns &&
      h(
        "div.deal-row.deal-head",
        { "aria-hidden": true },
        h("span"),
        sheet.sides.map(({ name }) => h("span", null, name)),
      ),
    deals.map((deal, index) => {
      const key = `${deal.leg}.${deal.number}`;
      const open = deal.entries.some((entry) => entry.fault) || (opened.get(key) ?? index === 0);
      const shown = deal.entries.filter((entry) => standing.has(entry.id));
      const details = h("details.deal", { open }, summary(sheet, deal), open && list(shown));
      // A long sheet has thousands of cards in its working, so a deal is drawn only when it is opened.
      details.firstChild?.addEventListener("click", () => {
        opened.set(key, !details.open);
        if (details.children.length === 1) details.append(list(shown));
      });
      const newLeg = sheet.heading.legs > 1 && deal.leg !== deals[index - 1]?.leg;
      return [newLeg && h("h3.leg-name", null, legName(sheet, deal.leg)), details];
    }),
  );
}

/** @param {Sheet} sheet @param {number} leg */
function legName(sheet, leg) {
  const [winner] = sheet.legs[leg - 1].winners;
  if (winner !== undefined) return `Leg ${leg}: won by ${sheet.sides[winner].name}`;
  return leg < sheet.legs.length ? `Leg ${leg}: nobody has reached ${sheet.target}` : `Leg ${leg}`;
}
