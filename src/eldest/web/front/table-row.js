// One of my tables in the list, and the ways to be rid of it.

import { ApiError } from "../shared/api.js";
import { complain, openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { downloadLink } from "../shared/download.js";
import { icon } from "../shared/icons.js";
import { language, message, say, t } from "../shared/messages.js";
import { send } from "../shared/requests.js";
import { chooseSeat, forgetSeat } from "../shared/seats.js";

/**
 * @typedef {import("../shared/schema.js").Summary} Summary
 * @typedef {Summary & {seat: number, held: import("../shared/seats.js").Seat}} Listed
 */

const MOST_NAMED = 3;

/** @param {Listed} table */
function standing({ seat, names, scores, winners, status, previous, drawn, deal_number: deal }) {
  const others = names.flatMap((name, other) => (name && other !== seat ? [name] : []));
  const named = others.length > 0 && others.length <= MOST_NAMED;
  const company = named ? others : message("front-others", { count: names.length - 1 });
  const facts = { deal, company, score: String(scores[seat]).replace("-", "−") };
  if (status === "lobby") return previous ? t("front-rematch") : t("front-lobby");
  if (status !== "over") return others.length ? t("front-playing", facts) : t("front-playing-alone", facts);
  if (drawn || winners.length === names.length) return t("front-drawn", facts);
  return winners.includes(seat) ? t("front-won", facts) : t("front-lost", facts);
}

/** @param {number} seconds since 1970 */
function when(seconds) {
  const date = new Date(seconds * 1000);
  const text = date.toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  return h("time.help", { datetime: date.toISOString() }, text);
}

/** @param {Listed} table @param {string} title @param {() => void} onGone */
function askToForget({ id, seat, host, status, held }, title, onGone) {
  /** @param {string | null} path to delete, after the table's own */
  async function forget(path) {
    try {
      if (path !== null) await send(`/api/tables/${id}${path}`, { method: "DELETE", token: held.token });
    } catch (error) {
      // An earlier try, whose answer was lost, has done it.
      if (!(error instanceof ApiError && [401, 404].includes(error.status))) return complain(error);
    }
    forgetSeat(id, held.token);
    dialog.close();
    onGone();
  }
  /** @param {string} label @param {string} help @param {string | null} path */
  const way = (label, help, path) =>
    h(
      "p.field",
      null,
      h("button.button", { onclick: () => forget(path) }, label),
      h("span.help", null, help),
    );
  const hosting = seat === host;
  const leaving =
    status === "over"
      ? way(t("front-remove"), t("front-remove-help"), null)
      : way(t("front-give-up"), t("front-give-up-help"), `/seats/${seat}`);
  const dialog = openDialog({
    title: t("front-forget-title", { title }),
    body: [
      !(hosting && held.company === false) && leaving,
      hosting && way(t("front-delete"), t("front-delete-help"), ""),
    ],
    actions: h("button.button", { autofocus: true, onclick: () => dialog.close() }, t("shared-cancel")),
  });
}

/**
 * @param {Listed} table
 * @param {import("../shared/api.js").Game | undefined} game
 * @param {() => void} onGone
 */
export function tableRow(table, game, onGone) {
  const { id, held } = table;
  const title = say(game ?? table, "title");
  const badges = [
    table.turn === table.seat && t("front-your-turn"),
    (table.last_chat ?? 0) > (held.chatRead ?? 0) && t("front-new-chat"),
  ].map((text) => text && [" ", h("span.badge", null, text)]);
  const saving = { class: "icon-button", "aria-label": t("front-download", { title }) };
  return h(
    "li",
    null,
    h(
      "a",
      { href: `#table=${id}`, onclick: () => chooseSeat(id, held.token) },
      h("b", null, title, badges),
      h("span.help", null, standing(table)),
      when(table.updated),
    ),
    (table.status === "over" || table.deal_number > 1) &&
      downloadLink(`/api/tables/${id}/record`, saving, icon("download")),
    h(
      "button.icon-button",
      { "aria-label": t("front-forget", { title }), onclick: () => askToForget(table, title, onGone) },
      icon("close"),
    ),
  );
}
