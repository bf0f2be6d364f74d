// The sheet itself: a row for each deal, latest first, which opens to show its entries.

import { working } from "../count/working.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { say, t } from "../shared/messages.js";
import { figure, signed } from "../shared/words.js";
import { correctEntry } from "./entry.js";

/**
 * @import {Context, Deal, Entry, Sheet} from "./types.js"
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

/** @param {Context} context @param {Entry} entry */
function entryRow(context, entry) {
  const { sheet, store, pack } = context;
  const text = say(entry, "text");
  const moved = h("span.changes", null, changes(sheet, entry.change));
  const words =
    sheet.sides.length === 2
      ? [h("span.entry-text", null, text), moved]
      : h("span.entry-text", null, text, " ", !entry.items.length && moved);
  const onclick = () => correctEntry(context, entry);
  return h(
    "li.entry",
    null,
    store.token
      ? h(
          "button.entry-line",
          { "data-key": entry.id, onclick },
          h("span.unseen", null, t("sheet-correct-prefix"), " "),
          words,
          icon("pencil"),
        )
      : h("div.entry-line", null, words),
    entry.fault && h("p.error", null, t("sheet-not-counted", { reason: say(entry.fault, "detail") })),
    sheet.sides.map(({ name, seats }) => {
      const items = entry.items.filter((item) => item.seats[0] === seats[0]);
      return (
        items.length > 0 && h("div.entry-working", null, h("b", null, name), working(items, pack, sheet.art))
      );
    }),
  );
}

/** @param {Sheet} sheet @param {Deal} deal @param {string} key */
function summary(sheet, deal, key) {
  return h(
    "summary.deal-row",
    { "data-key": key },
    h(
      "span.deal-name",
      null,
      h("b", null, t("sheet-deal-number", { number: deal.number })),
      h("small", null, t("sheet-dealt", { name: sheet.heading.names[deal.dealer] })),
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
 * @param {Context} context
 * @param {Entry[]} entries all of them, with the unsent edits made
 * @param {Map<string, boolean>} opened the deals that the reader has opened or closed
 */
export function history(context, entries, opened) {
  const { sheet } = context;
  const standing = new Set(entries.filter((entry) => !entry.unsent).map((entry) => entry.id));
  const unsent = entries.filter((entry) => entry.unsent);
  const deals = sheet.deals.filter((deal) => deal.entries.length).reverse();
  if (!deals.length && !unsent.length) return h("p.help", null, t("sheet-nothing-scored"));
  /** @param {Entry[]} some */
  const list = (some) =>
    h(
      "ul.entries",
      null,
      [...some].reverse().map((entry) => entryRow(context, entry)),
    );
  const columns = sheet.sides.length <= MOST_COLUMNS;
  return h(
    "div.deals",
    { class: columns ? "columns" : "wrapped", vars: { "--sides": sheet.sides.length } },
    unsent.length > 0 && h("div.unsent", null, h("h3", null, t("sheet-not-sent-yet")), list(unsent)),
    columns &&
      h(
        "div.deal-row.deal-head",
        { "aria-hidden": true },
        h("span"),
        sheet.sides.map(({ name }) => h("span", null, name)),
      ),
    deals.map((deal, index) => {
      const key = `deal.${deals.length - index}`;
      const open = deal.entries.some((entry) => entry.fault) || (opened.get(key) ?? index === 0);
      const shown = deal.entries.filter((entry) => standing.has(entry.id));
      const details = h("details.deal", { open }, summary(sheet, deal, key), open && list(shown));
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
  const winners = sheet.sides.filter((_, side) => sheet.legs[leg - 1].winners.includes(side));
  if (winners.length > 1) return t("sheet-leg-drawn", { leg });
  if (winners.length) return t("sheet-leg-won-by", { leg, name: winners[0].name });
  if (leg === sheet.legs.length) return t("sheet-leg-number", { leg });
  return t("sheet-leg-nobody-reached", { leg, target: sheet.target ?? 0 });
}
