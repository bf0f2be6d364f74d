// The score, deal by deal.

import { complain, openDialog } from "../../shared/dialog.js";
import { fill, h } from "../../shared/dom.js";
import { t } from "../../shared/messages.js";
import { figure, signed } from "../../shared/words.js";
import { sideName, sidesInOrder } from "../people.js";
import { boardFor, targetOf } from "../scoreboard.js";
import { count } from "./count.js";

/** @import {Finished, Result} from "../types.js" */
/** @import {Table} from "../table.js" */

/** @param {Table} table */
export async function openScores(table) {
  const scene = table.felt.scene();
  const { view } = scene;
  const sides = sidesInOrder(scene);
  const rows = h("tbody");
  const help = h("p.help");
  const heads = sides.map((side) => h("th", { scope: "col" }, sideName(scene, side)));
  const now = sides.map((side) => h("td", null, figure(view.scores[side[0]])));
  const sheet = h(
    "table.totals.by-deal",
    null,
    h("thead", null, h("tr", null, h("th", { scope: "col" }, t("table-column-number")), heads)),
    rows,
    h("tfoot", null, h("tr", null, h("th", { scope: "row" }, t("table-now")), now)),
  );
  openDialog({
    title: targetOf(view) ? t("table-scores-to", { target: view.target }) : t("table-scores-title"),
    body: [
      boardFor(scene)?.peg(scene),
      h("div.scrolls", { tabindex: 0, role: "group", "aria-label": t("table-score-by-deal") }, sheet),
      help,
    ],
  });

  /** @param {Result} result */
  const row = ({ number, scores, change }) =>
    h(
      "tr",
      null,
      h(
        "th",
        { scope: "row" },
        h(
          "button.button",
          {
            "aria-label": t("table-deal", { number }),
            onclick: () => openDeal(table, number).catch(complain),
          },
          number,
        ),
      ),
      sides.map(([seat]) => h("td", null, figure(scores[seat]), h("small", null, signed(change[seat])))),
    );
  try {
    /** @type {Result[]} */
    const results = (await table.request("/deals")).results;
    // The server may be ahead of the table.
    const seen = results.filter((result) => result.number < view.deal_number + (view.dealt ? 1 : 0));
    fill(rows, seen.map(row));
    help.textContent = t(seen.length ? "table-choose-deal" : "table-no-deal-yet");
  } catch (error) {
    complain(error);
  }
}

/** @param {Table} table @param {number} number */
async function openDeal(table, number) {
  /** @type {Finished} */
  const finished = await table.request(`/deals/${number}`);
  const actions = table.companions.map((part) => part.afterDeal?.(finished, table)).filter(Boolean);
  openDialog({
    title: t("table-deal", { number }),
    body: count(finished, table.felt.sceneOf({ view: finished.view, seats: table.state.seats })),
    actions: actions.length > 0 && actions,
  });
}
