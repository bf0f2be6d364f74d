// The rules, as set for this table.

import { openDialog } from "../../shared/dialog.js";
import { fill, h } from "../../shared/dom.js";
import { say, t } from "../../shared/messages.js";

/** @param {import("../types.js").Scene} scene */
export async function openRules({ game, view }) {
  const body = h("div", null, t("table-fetching-rules"));
  openDialog({ title: t("table-how-to-play", { game: say(game, "title") }), body, kind: "wide" });
  try {
    const { renderRules } = await import("../../rules/rules.js");
    await renderRules(body, game.name, { players: view.players, options: view.options });
  } catch (error) {
    fill(body, h("p.error", { role: "alert" }, /** @type {Error} */ (error).message));
  }
}
