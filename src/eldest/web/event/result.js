// One table's dialog: its result and, for the organiser, all else that can befall it.

import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { linkBox, reach } from "../shared/share.js";
import { site } from "../shared/site.js";
import { local } from "../shared/transport.js";
import { button, formDialog, numberBox, numberIn, pickEntrant } from "./forms.js";
import { tableLink } from "./links.js";
import { byesWin } from "./words.js";

/** @import {Connection} from "./connection.js" */

/** @param {Connection} event @param {number} round @param {number} number */
export async function goToSheet(event, round, number) {
  const { id, token } = await event.ask("POST", `/rounds/${round}/tables/${number}/sheet`);
  location.assign(site(`sheet/#${new URLSearchParams({ sheet: id, token })}`));
}

/** A phone's number pad has no minus. @param {HTMLInputElement} box @param {string} name */
function scoreField(box, name) {
  function negate() {
    box.value = box.value.startsWith("-") ? box.value.slice(1) : `-${box.value}`;
    box.focus();
  }
  const sign = {
    type: "button",
    "data-repeat": true,
    "aria-label": t("event-change-sign", { name }),
    onclick: negate,
  };
  return h(
    "div.score-field",
    null,
    h("label", null, h("b", null, name), box),
    h("button.button.quiet", sign, "±"),
  );
}

/** @param {Connection} event @param {number} round @param {number} number */
export function resultDialog(event, round, number) {
  const { state } = event;
  const table = state.rounds[round - 1].tables[number - 1];
  const path = `/rounds/${round}/tables/${number}`;
  const names = table.entrants.map(event.name);
  const boxes = [0, 1].map((side) =>
    numberBox(table.scores?.[side], { autofocus: side === 0 && !table.done }),
  );

  async function save() {
    const scores = boxes.map((box, side) => numberIn(box, names[side]));
    if (scores.includes(null)) throw new Error(t("event-both-scores"));
    await event.change("PUT", path, { scores });
  }

  const dialog = formDialog(t("event-round-table", { round, table: number }), (attempt) => {
    /** @param {string} label @param {string} method @param {string} more @param {unknown} [body] */
    const change = (label, method, more, body) =>
      button(
        label,
        attempt(() => event.change(method, path + more, body)),
      );
    const open = !table.done && round === state.rounds.length;
    const others = () => [
      (table.done || table.postponed) && change(t("event-clear"), "DELETE", ""),
      table.token &&
        !state.rounds[round - 1].sealed &&
        state.format !== "duplicate" &&
        button(
          t("event-open-sheet"),
          attempt(() => goToSheet(event, round, number)),
        ),
      table.token &&
        !local &&
        button(t("event-table-link"), () => linkDialog(event, number, table.token ?? "")),
      names.map((name, side) => change(t("event-forfeits", { name }), "PUT", "/forfeit", { sides: [side] })),
      change(t("event-both-forfeit"), "PUT", "/forfeit", { sides: [0, 1] }),
      open &&
        table.entrants.map((entrant, side) =>
          button(t("event-swap", { name: names[side] }), () => swap(entrant)),
        ),
      !table.done &&
        !table.postponed &&
        !byesWin(state) &&
        !state.rounds.at(-1)?.bracket.length &&
        change(t("event-postpone"), "POST", "/postpone"),
    ];
    return {
      fields: [
        state.legs > 1 && h("p.help", null, t("event-scores-in-legs")),
        boxes.map((box, side) => scoreField(box, names[side])),
      ],
      save,
      more:
        state.organiser &&
        h("details", null, h("summary", null, t("event-other-changes")), h("div.choices", null, others())),
    };
  });

  /** @param {number} entrant */
  function swap(entrant) {
    const { tables, bracket } = state.rounds[round - 1];
    const fixed = new Set(tables.flatMap((other) => (other.done || other === table ? other.entrants : [])));
    const fits = (/** @type {number} */ other) =>
      bracket.length
        ? bracket.includes(other)
        : state.entrants[other].group === state.entrants[entrant].group;
    const others = [...state.entrants.keys()].filter(
      (other) => fits(other) && !fixed.has(other) && !state.entrants[other].withdrawn,
    );
    pickEntrant(event, t("event-swap-with", { name: event.name(entrant) }), others, async (other) => {
      await event.change("POST", `/rounds/${round}/swap`, { entrants: [entrant, other] });
      dialog.close();
    });
  }
}

/** @param {Connection} event @param {number} table @param {string} token */
async function linkDialog(event, table, token) {
  const { address, code } = await reach();
  const [link, title] = [tableLink(address, event.id, token), t("event-link-of-table", { table })];
  formDialog(title, () => ({
    more: [code(link, title), linkBox(title, link, t("event-link-of-table-help"))],
  }));
}
