// Taking a seat and giving it up. However often it is asked for, and from however many tabs, a browser gets one.

import { ApiError } from "../shared/api.js";
import { complain, confirmed, openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { message, t } from "../shared/messages.js";
import { newKey, send } from "../shared/requests.js";
import { forgetSeat, keepSeat, tokenFor, wasForgotten } from "../shared/seats.js";
import { site } from "../shared/site.js";
import { recall, remember } from "../shared/storage.js";
import { nameField } from "./name.js";

/** @import {Table} from "../table/table.js" */
/** A request for a seat that has had no answer yet. @typedef {{key: string, body: {name: string, seat: number}}} Claim */

/** @param {Table} table */
const pathOf = (table) => `/api/tables/${encodeURIComponent(table.id)}`;

/** @param {Table} table */
const unanswered = (table) => recall(`claim.${table.id}`, /** @type {Claim | null} */ (null));

/** It is stored until it is answered, so that a reload asks for the same seat again.
 * @param {Table} table @param {Claim} claim */
async function press(table, claim) {
  remember(`claim.${table.id}`, claim);
  try {
    const { token } = await send(`${pathOf(table)}/seats`, claim);
    keepSeat(table.id, token, { company: true });
    if (!table.signal.aborted) table.reopen();
  } catch (error) {
    complain(error);
  }
  remember(`claim.${table.id}`, null);
}

/** A spectator's tab takes up a seat that turns out to be this browser's. @param {Table} table */
export function watchForSeat(table) {
  if (table.token) return;
  const claim = unanswered(table);
  if (claim) press(table, claim);
  function look() {
    // A rematch has the tokens of the match before it.
    const previous = table.state?.previous;
    const earlier = previous && tokenFor(previous);
    if (earlier && !wasForgotten(table.id, earlier)) keepSeat(table.id, earlier);
    if (tokenFor(table.id) && !table.signal.aborted) table.reopen();
  }
  addEventListener("storage", look, { signal: table.signal });
  table.addEventListener("state", look);
}

/** @param {Table} table @param {number} seat */
export function sitButton(table, seat) {
  function onclick() {
    const name = nameField();
    /** @param {Event} event */
    function onsubmit(event) {
      event.preventDefault();
      if (tokenFor(table.id)) return table.reopen();
      const given = name.take();
      if (given) press(table, unanswered(table) ?? { key: newKey(), body: { name: given, seat } });
    }
    name.element.querySelector("input")?.setAttribute("autofocus", "");
    openDialog({
      title: t("friends-take-seat", { number: seat + 1 }),
      body: h("form", { id: "sit-down", novalidate: true, onsubmit }, name.element),
      actions: h("button.button.primary", { form: "sit-down" }, t("friends-sit-down")),
    });
  }
  const label = t("friends-sit-here");
  const about = t("friends-about", { action: label, subject: message("friends-seat", { number: seat + 1 }) });
  return h("button.button.primary", { onclick, "aria-label": about }, label);
}

/**
 * A button that deletes something of the table's, and goes to the front page.
 * @param {Table} table
 * @param {string} label
 * @param {() => string} path
 * @param {Parameters<typeof confirmed>[0]} question
 */
function partingButton(table, label, path, question) {
  async function onclick() {
    if (!(await confirmed(question))) return;
    try {
      await send(pathOf(table) + path(), { method: "DELETE", token: table.token, button });
    } catch (error) {
      // An earlier try, whose answer was lost, has done it.
      if (!(error instanceof ApiError && [401, 404].includes(error.status))) return complain(error);
    }
    forgetSeat(table.id, table.token);
    if (location.hash.includes(table.id)) location.replace(site("#"));
  }
  const button = h("button.button", { onclick }, label);
  return button;
}

/** @param {Table} table */
export const leaveButton = (table) =>
  partingButton(table, t("friends-leave"), () => `/seats/${table.state.seat}`, {
    title: t("friends-leave-title"),
    body: t("friends-leave-help"),
    yes: t("friends-leave-yes"),
  });

/** @param {Table} table */
export const deleteButton = (table) =>
  partingButton(table, t("friends-delete"), () => "", {
    title: t("friends-delete-title"),
    body: t("friends-delete-help"),
    yes: t("friends-delete-yes"),
  });
