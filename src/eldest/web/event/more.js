// Links, files, settings and deleting.

import { complain, confirmed } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { downloadLink } from "../shared/download.js";
import { labelled } from "../shared/fields.js";
import { language, t } from "../shared/messages.js";
import { linkBox, reach } from "../shared/share.js";
import { local } from "../shared/transport.js";
import { button, formDialog, numberBox, numberIn } from "./forms.js";
import { organiserLink, publicLink } from "./links.js";
import { unshelve } from "./shelf.js";

/** @import {Connection} from "./connection.js" */

/** @param {Connection} event */
async function shareDialog(event) {
  const { address, code } = await reach();
  const link = publicLink(address, event.id);
  const own = event.state.organiser && event.token && organiserLink(address, event.id, event.token);
  formDialog(t("event-share"), () => ({
    more: [
      code(link, t("event-public-link")),
      !local && linkBox(t("event-public-link"), link, t("event-public-link-help")),
      !local && own && linkBox(t("event-organiser-link"), own, t("event-organiser-link-help")),
    ],
  }));
}

/** @param {Connection} event */
function settingsDialog(event) {
  const { state } = event;
  const title = h("input", { maxlength: 80, value: state.title });
  const [rounds, minutes, cap] = [state.planned_rounds, state.minutes, state.cap].map((value) =>
    numberBox(value),
  );
  formDialog(t("event-settings"), () => ({
    fields: [
      labelled(t("event-title"), title),
      state.planned_rounds !== null && labelled(t("event-rounds"), rounds),
      labelled(t("event-minutes"), minutes, t("event-minutes-help")),
      labelled(t("event-cap"), cap, t("event-cap-help")),
    ],
    save: async () =>
      event.change("PUT", "/settings", {
        title: title.value,
        rounds: numberIn(rounds, t("event-rounds")),
        minutes: numberIn(minutes, t("event-minutes")) ?? 0,
        cap: numberIn(cap, t("event-cap")) ?? 0,
      }),
  }));
}

/** @param {Connection} event */
async function remove(event) {
  const body = t("event-delete-help", { title: event.state.title });
  if (!(await confirmed({ title: t("event-delete"), body, yes: t("event-delete") }))) return;
  try {
    await event.ask("DELETE", "");
  } catch (error) {
    // It is gone already if the first answer was lost.
    if (/** @type {{status: number}} */ (error).status !== 404) return complain(error);
  }
  unshelve(event.id);
  location.hash = "";
}

/** @param {Connection} event */
export function moreView(event) {
  /** @param {string} of @param {string} label */
  const csv = (of, label) =>
    downloadLink(`${event.path}/csv?of=${of}&lang=${language}`, { class: "button" }, label);
  const { organiser, rounds } = event.state;
  return h(
    "div.choices",
    null,
    button(t("event-share"), () => shareDialog(event)),
    h(
      "a.button",
      { href: `#${new URLSearchParams({ event: event.id, show: "projector" })}` },
      t("event-projector"),
    ),
    organiser &&
      rounds.length > 0 &&
      h("a.button", { href: event.href({ show: "slips" }) }, t("event-slips")),
    csv("standings", t("event-standings-csv")),
    csv("results", t("event-results-csv")),
    organiser && button(t("event-settings"), () => settingsDialog(event)),
    h("a.button", { href: "#" }, t("event-all-events")),
    organiser && button(t("event-delete"), () => remove(event), "danger"),
  );
}
