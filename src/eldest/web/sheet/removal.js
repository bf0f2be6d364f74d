// Forgetting a sheet in this browser, and deleting it for everyone.

import { ApiError } from "../shared/api.js";
import { openDialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { say, t } from "../shared/messages.js";
import { send } from "../shared/requests.js";
import { pathOf, queueOf } from "./outbox.js";
import { forgetSheet, savedSheet } from "./saved.js";

/** @param {string} id @param {() => void} onGone */
export function askToDelete(id, onGone) {
  const [title, token] = [say(savedSheet(id), "title"), savedSheet(id)?.token];
  const reason = h("p.error.reason", { role: "alert" });
  const button = h("button.button.danger", { onclick: remove }, t("sheet-delete-it"));
  async function remove() {
    button.disabled = true;
    try {
      await send(pathOf(id), { method: "DELETE", token });
    } catch (error) {
      // If it is not there, an earlier request whose answer was lost has deleted it.
      if (!(error instanceof ApiError && error.status === 404)) {
        button.disabled = false;
        return fill(reason, /** @type {Error} */ (error).message);
      }
    }
    forgetSheet(id);
    dialog.close();
    onGone();
  }
  const dialog = openDialog({
    title: t("sheet-delete-question", { game: title }),
    body: h("p", null, t("sheet-delete-help")),
    actions: [reason, button],
  });
}

/** @param {string} id @param {() => void} onGone */
export function askToRemove(id, onGone) {
  const [title, token] = [say(savedSheet(id), "title"), savedSheet(id)?.token];
  const count = queueOf(id).length;
  function forget() {
    forgetSheet(id);
    dialog.close();
    onGone();
  }
  function remove() {
    dialog.close();
    askToDelete(id, onGone);
  }
  const dialog = openDialog({
    title: t("sheet-forget-question", { game: title }),
    body: [
      count > 0 && h("p.error", null, t("sheet-forget-unsent", { count })),
      h("p", null, token ? t("sheet-forget-help") : t("sheet-forget-help-follower")),
    ],
    actions: [
      count > 0 && h("a.button.primary", { href: `#sheet=${id}` }, t("sheet-open-it")),
      h("button.button.danger", { onclick: forget }, count ? t("sheet-forget-anyway") : t("sheet-forget-it")),
      token && h("button.button.danger", { onclick: remove }, t("sheet-delete")),
    ],
  });
}
