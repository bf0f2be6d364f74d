// What a record comes to: its first fault if it has one, and each deal's score.

import { reviewButton } from "../review/button.js";
import { catalog } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { render, say, t } from "../shared/messages.js";
import { capital, figure, signed } from "../shared/words.js";
import { loadCards } from "../table/cards.js";
import { countLine } from "../table/dialogs/count.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {Item, Result, Scene} from "../table/types.js" */

/**
 * @typedef {{message: string, reason: string, line: number | null, deal: number | null, move: number | null,
 *   player: string | null, text: string | null, penalty: {text: string} | null}} Fault
 * @typedef {{fault: Fault | null, record: string, game?: string, players: number, sides: number[][],
 *   names: string[] | null, title: string | null, date: string | null, results: Result[],
 *   in_progress: {number: number, moves: number, turn: number, task: string, items: Item[]} | null,
 *   scores: number[], over: boolean, winners: number[]}} Verdict
 */

/** With more deals than this, each starts folded. */
const MOST_UNFOLDED = 2;

/** @param {Fault} fault @param {(line: number) => void} showLine */
function faultPanel(fault, showLine) {
  const { line } = fault;
  return h(
    "div.panel.fault",
    { role: "alert" },
    h("h2", null, t("replay-first-fault")),
    h("p", null, capital(say(fault, "message"))),
    line && h("button.button", { onclick: () => showLine(line) }, t("replay-go-to-line", { line })),
  );
}

/**
 * @param {Verdict} verdict
 * @param {(line: number) => void} showLine
 * @returns {Promise<Child>}
 */
export async function showVerdict(verdict, showLine) {
  const { fault, record, sides, results, in_progress: unfinished } = verdict;
  const game = (await catalog()).find(({ name }) => name === verdict.game);
  if (!game) return fault && faultPanel(fault, showLine);
  const scene = /** @type {Scene} */ ({ cards: await loadCards(game.pack) });
  // A record counts its seats from 0, and so do the faults' messages.
  const names = Array.from(
    { length: verdict.players },
    (_, seat) => verdict.names?.[seat] || t("replay-seat", { seat }),
  );
  const nameOf = (/** @type {number[]} */ side) => render(side.map((seat) => names[seat]));
  const seats = names.map((name) => ({ kind: /** @type {const} */ ("human"), name }));
  /** @param {string} label @param {number} deal */
  const replay = (label, deal, atEnd = false) =>
    reviewButton(label, { source: { record, deal }, game: game.name, seats, you: null, atEnd });

  /** @param {{items: Item[], working?: Item[]}} count */
  const itemised = ({ items, working = [] }) =>
    sides.map((side) => {
      const own = (/** @type {Item} */ item) => item.seats.includes(side[0]);
      const lines = [
        ...working.filter(own).map((item) => countLine(item, scene, false)),
        ...items.filter(own).map((item) => countLine(item, scene, true)),
      ];
      return (
        lines.length > 0 &&
        h("section.look-back", null, h("h3", null, nameOf(side)), h("ul.count", null, lines))
      );
    });

  /** @param {Result} result */
  const deal = (result) =>
    h(
      "details.panel",
      { open: results.length <= MOST_UNFOLDED },
      h(
        "summary",
        null,
        h("b", null, t("replay-deal", { deal: result.number }), " "),
        sides.map(([seat]) => signed(result.change[seat])).join(", "),
      ),
      result.items.length + result.working.length
        ? itemised(result)
        : h("p", null, t("replay-nothing-scored")),
      replay(t("replay-replay", { deal: result.number }), result.number),
    );

  const { winners } = verdict;
  const ending =
    winners.length === verdict.players
      ? t("replay-drawn")
      : t("replay-won", { names: nameOf(winners), count: winners.length });
  return [
    fault && faultPanel(fault, showLine),
    h(
      "div.panel",
      null,
      h("h2", null, [say(game, "title"), verdict.title, verdict.date].filter(Boolean).join(" · ")),
      h(
        "p",
        null,
        fault
          ? t("replay-score-before")
          : [t("replay-all-legal"), " ", verdict.over ? ending : t("replay-not-over")],
      ),
      h(
        "ul.standing",
        null,
        sides.map((side) =>
          h("li", null, h("span", null, nameOf(side)), h("b", null, figure(verdict.scores[side[0]]))),
        ),
      ),
    ),
    results.map(deal),
    unfinished &&
      h(
        "div.panel",
        null,
        h(
          "p",
          null,
          t("replay-unfinished", {
            deal: unfinished.number,
            move: unfinished.moves + 1,
            name: names[unfinished.turn],
            task: say(unfinished, "task"),
          }),
        ),
        itemised(unfinished),
        replay(
          fault ? t("replay-see-table") : t("replay-replay", { deal: unfinished.number }),
          unfinished.number,
          Boolean(fault),
        ),
      ),
  ];
}
