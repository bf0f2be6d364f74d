// The menu: settings, and the way out.

import { openDialog } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { segmented, toggle } from "../../shared/fields.js";
import { icon } from "../../shared/icons.js";
import { changeSettings, settings } from "../../shared/settings.js";
import { plugins } from "../plugins.js";

/** @param {import("../table.js").Table} table */
export function openMenu(table) {
  const now = settings();
  /** @type {[typeof now.speed, string][]} */
  const speeds = [
    ["slow", "Slow"],
    ["normal", "Normal"],
    ["fast", "Fast"],
    ["instant", "Instant"],
  ];
  const dialog = openDialog({
    title: "Menu",
    body: [
      segmented("Speed", speeds, now.speed, (speed) => changeSettings({ speed })),
      toggle(
        "Four colours",
        now.fourColour,
        (fourColour) => changeSettings({ fourColour }),
        "Blue diamonds and green clubs.",
      ),
      toggle(
        "Play forced cards for me",
        now.autoPlay,
        (autoPlay) => changeSettings({ autoPlay }),
        "When only one card is allowed.",
      ),
      plugins.map((plugin) => plugin.menu?.(table)),
      h("p.help", null, "If you leave, the table waits for you on the front page."),
    ],
    actions: [
      h("a.button", { href: "#" }, icon("home"), "All games"),
      h("button.button.primary", { onclick: () => dialog.close() }, "Back to the table"),
    ],
  });
}
