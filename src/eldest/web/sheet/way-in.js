// The front page's way to a score sheet, with the rules that were chosen there.

import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { site } from "../shared/site.js";
import { remember } from "../shared/storage.js";

/**
 * @param {import("../shared/api.js").Game} game
 * @param {import("../shared/houserules.js").Rules} choices
 */
export function keepScore(game, choices) {
  const onclick = () =>
    remember("sheet.chosen", { game: game.name, players: choices.players, options: choices.options });
  return h("a.button", { href: site(`sheet/#game=${game.name}`), onclick }, t("sheet-keep-score"));
}
