// An entrant's dialog: why it stands where it does, its matches, and the organiser's changes to it.

import { h } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
import { say, t } from "../shared/messages.js";
import { button, formDialog, pickEntrant } from "./forms.js";
import { entrantsField } from "./pasting.js";
import { sides } from "./tables.js";
import { byesWin } from "./words.js";

/** @import {Connection} from "./connection.js" */

/** @param {Connection} event */
export function addDialog(event) {
  const field = entrantsField(t("event-entrants"), "", 3);
  field.box.autofocus = true;
  formDialog(t("event-add-entrants"), () => ({
    fields: field.element,
    verb: t("event-add"),
    save: async () => event.change("POST", "/entrants", { names: await field.names() }),
  }));
}

/** @param {Connection} event @param {number} entrant */
function matchesOf(event, entrant) {
  const rows = event.state.rounds.map((round) => {
    const table = round.tables.find(({ entrants }) => entrants.includes(entrant));
    const what = table
      ? sides(event, table)
      : round.bye === entrant && byesWin(event.state) && t("event-bye");
    const number = h("span.number", null, h("span.unseen", null, t("event-round")), round.number);
    return what && h("li", null, h("div.match", null, number, h("span.sides", null, what)));
  });
  return rows.some(Boolean) && [h("h3", null, t("event-by-round")), h("ol.matches", null, rows)];
}

/** @param {Connection} event @param {number} entrant @param {number | null} group whose table it was picked from */
export function entrantDialog(event, entrant, group) {
  const { state } = event;
  const { name, withdrawn } = state.entrants[entrant];
  const lines = group === null ? state.standings : state.groups[group];
  const place = lines.findIndex((line) => line.entrant === entrant);
  const reasons = lines
    .slice(Math.max(0, place - 1), place + 1)
    .map((line) => line.why && h("p.why", null, say(line, "why")));
  const box = h("input", { value: name, maxlength: 80 });

  function regroup() {
    const others = [...state.entrants.keys()].filter(
      (other) => state.entrants[other].group !== state.entrants[entrant].group,
    );
    pickEntrant(event, t("event-swap-with", { name }), others, async (other) => {
      await event.change("POST", "/regroup", { entrants: [entrant, other] });
      dialog.close();
    });
  }

  const dialog = formDialog(name, (attempt) => {
    const story = state.rounds.length > 0 && [reasons, matchesOf(event, entrant)];
    if (!state.organiser) return { more: story || h("p", null, t("event-not-paired")) };
    const withdraw = attempt(() =>
      event.change("PUT", `/entrants/${entrant}/withdrawn`, { withdrawn: !withdrawn }),
    );
    return {
      fields: labelled(t("event-name"), box),
      save: () => event.change("PUT", `/entrants/${entrant}/name`, { name: box.value }),
      more: [
        h(
          "div.choices",
          null,
          button(withdrawn ? t("event-come-back") : t("event-withdraw"), withdraw),
          state.groups.length > 1 && !state.rounds.length && button(t("event-change-group"), regroup),
        ),
        story,
      ],
    };
  });
}
