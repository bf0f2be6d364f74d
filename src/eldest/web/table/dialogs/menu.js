// The menu: settings, and the way out.

import { openDialog } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { segmented, toggle } from "../../shared/fields.js";
import { icon } from "../../shared/icons.js";
import { t } from "../../shared/messages.js";
import { changeSettings, settings } from "../../shared/settings.js";

/** @param {import("../table.js").Table} table */
export function openMenu(table) {
  const now = settings();
  const playing = table.state.seat !== null;
  /** @type {[typeof now.speed, string][]} */
  const speeds = [
    ["slow", t("table-speed-slow")],
    ["normal", t("table-speed-normal")],
    ["fast", t("table-speed-fast")],
    ["instant", t("table-speed-instant")],
  ];
  const dialog = openDialog({
    title: t("table-menu"),
    body: [
      segmented(t("table-speed"), speeds, now.speed, (speed) => changeSettings({ speed })),
      toggle(
        t("table-four-colours"),
        now.fourColour,
        (fourColour) => changeSettings({ fourColour }),
        t("table-four-colours-help"),
      ),
      playing &&
        toggle(
          t("table-auto-play"),
          now.autoPlay,
          (autoPlay) => changeSettings({ autoPlay }),
          t("table-auto-play-help"),
        ),
      table.companions.map((part) => part.menu?.(table)),
      h("p.help", null, t(playing ? "table-leaving" : "table-watching")),
    ],
    actions: [
      h("a.button", { href: "#" }, icon("home"), t("table-all-games")),
      h("button.button.primary", { onclick: () => dialog.close() }, t("table-back")),
    ],
  });
}
