// The standings, the groups' tables and the knock-out's bracket.

import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { entrantDialog } from "./entrants.js";
import { sides } from "./tables.js";
import { byesWin, figure, groupTitle, halves, signed, stageTitle } from "./words.js";

/** @import {Connection} from "./connection.js" */
/** @typedef {{mine?: number, plain?: boolean}} How `plain` leaves out the buttons */

const COLUMNS = [
  ["event-played-short", "event-played"],
  ["event-won-short", "event-won"],
  ["event-difference-short", "event-difference"],
  ["event-points-short", "event-points"],
];

/** @param {Connection} event @param {number | null} group @param {How} how */
function ladder(event, group, { mine, plain }) {
  const { state } = event;
  const lines = group === null ? state.standings : state.groups[group];
  const through =
    group === null
      ? []
      : lines.filter((line) => !state.entrants[line.entrant].withdrawn).slice(0, state.advance ?? 0);
  const rows = lines.map((line) => {
    const { name, withdrawn } = state.entrants[line.entrant];
    const open = { "data-entrant": line.entrant, onclick: () => entrantDialog(event, line.entrant, group) };
    const marks = [
      line.entrant === mine && "mine",
      withdrawn && "withdrawn",
      state.rounds.length && through.includes(line) && "through",
    ];
    return h(
      "tr",
      { class: marks.filter(Boolean).join(" ") },
      h("td", null, state.rounds.length ? line.place : ""),
      h(
        "th",
        { scope: "row" },
        plain ? name : h("button", open, name),
        withdrawn && h("span.tag", null, t("event-withdrawn")),
      ),
      [figure(line.played), halves(line.won), signed(line.difference), figure(line.points)].map((cell) =>
        h("td", null, cell),
      ),
    );
  });
  return h(
    "table.standings",
    null,
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("th", { scope: "col" }, h("span.unseen", null, t("event-place"))),
        h("th", { scope: "col" }, group === null ? t("event-entrant") : groupTitle(group)),
        COLUMNS.map(([short, long]) => h("th", { scope: "col" }, h("abbr", { title: t(long) }, t(short)))),
      ),
    ),
    h("tbody", null, rows),
  );
}

/** @param {Connection} event */
function bracket(event) {
  const rounds = event.state.rounds.filter((round) => round.bracket.length);
  if (!rounds.length) return null;
  /** @param {number | null} entrant @param {string} otherwise */
  const alone = (entrant, otherwise) =>
    h(
      "span.side",
      { class: entrant === null ? "empty" : null },
      h("span.name", null, entrant === null ? otherwise : event.name(entrant)),
    );
  const columns = [];
  /** Who is known to be in the column after this. @type {(number | null)[]} */
  let places = rounds[0].bracket;
  for (let size = places.length; size > 1; size /= 2) {
    const round = rounds.find((one) => one.bracket.length === size);
    const pairs = Array.from({ length: size / 2 }, (_, tie) =>
      (round?.bracket ?? places).slice(2 * tie, 2 * tie + 2),
    );
    const tables = pairs.map(([first]) =>
      round?.tables.find((table) => table.entrants.includes(first ?? -1)),
    );
    places = pairs.map(([first, second], tie) =>
      tables[tie] ? tables[tie].winner : round ? (first ?? second) : null,
    );
    const ties = pairs.map((pair, tie) => {
      const table = tables[tie];
      return h(
        "li",
        null,
        h("div.sides", null, table ? sides(event, table) : pair.map((one) => alone(one, round ? "—" : "…"))),
      );
    });
    columns.push(h("section", null, h("h3", null, stageTitle(size)), h("ol", null, ties)));
  }
  return h("div.bracket", { tabindex: 0, role: "group", "aria-label": t("event-bracket") }, columns);
}

/** @param {Connection} event @param {How} how */
export function standings(event, how) {
  const { state } = event;
  if (!state.groups.length) return ladder(event, null, how);
  const tree = bracket(event);
  return [
    tree,
    !(tree && how.plain) && state.groups.map((_, group) => ladder(event, group, how)),
    state.over && !how.plain && ladder(event, null, how),
  ];
}

/** @param {Connection} event */
export function howRanked({ state }) {
  const rules = [
    t("event-ranked-by"),
    state.format === "duplicate" && t("event-ranked-duplicate"),
    byesWin(state) && t("event-ranked-bye"),
    state.cap !== null && t("event-ranked-cap", { cap: state.cap }),
    state.advance !== null && t("event-ranked-advance", { count: state.advance }),
  ];
  return h(
    "div.ranked",
    null,
    rules.map((rule) => rule && h("p.help", null, rule)),
    h("p.help.on-screen", null, t("event-tap-for-why")),
  );
}
