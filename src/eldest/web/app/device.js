// The front page's panel about this device: working offline, installing, and saving or bringing in everything.

import { openDialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { saveFile } from "../shared/download.js";
import { t } from "../shared/messages.js";
import { offline, offlineState } from "./offline.js";
import { updateButton } from "./update.js";

const OFFLINE = {
  impossible: "app-offline-impossible",
  saving: "app-offline-saving",
  saved: "app-offline-saved",
  outdated: "app-offline-outdated",
};

/** @param {AbortSignal} signal */
export function devicePanel(signal) {
  const state = h("p", { role: "status" });
  const offers = h("span.row");
  const kept = h("p.help", null, t("app-kept-here"));
  const fault = h("p.error", { role: "alert" });
  const chooser = h("input", { type: "file", hidden: true, onchange: () => attempt(bringIn) });

  function draw() {
    state.dataset.offline = offlineState();
    state.textContent = t(OFFLINE[offlineState()]);
    fill(offers, updateButton());
  }

  /** @param {(backup: typeof import("./backup.js")) => Promise<void>} action */
  async function attempt(action) {
    fault.textContent = "";
    try {
      await action(await import("./backup.js"));
    } catch (error) {
      fault.textContent = /** @type {Error} */ (error).message;
    }
  }

  /** @param {typeof import("./backup.js")} backup */
  async function save({ exportAll }) {
    const file = await exportAll();
    saveFile(file, file.name);
  }

  /** @param {typeof import("./backup.js")} backup */
  async function bringIn({ importAll }) {
    const file = chooser.files?.[0];
    chooser.value = "";
    if (!file) return;
    const { added, differs } = await importAll(file);
    const dialog = openDialog({
      title: t("app-imported-title"),
      body: [
        h("p", null, t("app-imported", { count: added })),
        differs > 0 && h("p", null, t("app-imported-differing", { count: differs })),
      ],
      actions: h("button.button.primary", { onclick: () => dialog.close() }, t("app-understood")),
      onClose: () => location.reload(),
    });
  }

  draw();
  offline.addEventListener("change", draw, { signal });
  navigator.storage?.persisted?.().then((sure) => sure || kept.append(" ", t("app-may-be-cleared")));
  return h(
    "section.panel.app-device",
    { "aria-labelledby": "app-device" },
    h("h2", { id: "app-device" }, t("app-this-device")),
    state,
    !matchMedia("(display-mode: standalone)").matches && h("p", null, t("app-install")),
    kept,
    h(
      "div.row",
      null,
      h("button.button", { onclick: () => attempt(save) }, t("app-export")),
      h("button.button", { onclick: () => chooser.click() }, t("app-import")),
      offers,
    ),
    chooser,
    fault,
  );
}
