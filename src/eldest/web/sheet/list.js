// The sheets that this browser has opened. While the list is shown, it sends their unsent entries.

import { api } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { language, say, t } from "../shared/messages.js";
import { Outbox, pathOf } from "./outbox.js";
import { askToRemove } from "./removal.js";
import { forgetSheet, restoreTokens, saveCopy, savedSheets } from "./saved.js";

export function sheetList() {
  const element = h("section.panel.sheet-list");
  const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  const listener = { onSheet: saveCopy, onChange: () => queueMicrotask(draw) };
  const outboxes = new Map(savedSheets().map(({ id, token }) => [id, new Outbox(id, token, listener)]));
  let drawn = "";

  /** @param {import("./saved.js").Saved} sheet @param {import("./outbox.js").Queued[]} queue */
  function row(sheet, queue) {
    const { id, standing, at } = sheet;
    const title = say(sheet, "title");
    const count = queue.length;
    const unsent = queue[0]?.refused ? t("sheet-list-refused", { count }) : t("sheet-list-unsent", { count });
    return h(
      "li",
      null,
      h(
        "a",
        { href: `#sheet=${id}` },
        h("b", null, title),
        h("span.help", null, when.format(at)),
        h("span.help", null, standing),
        count > 0 && h("span.list-unsent", null, unsent),
      ),
      h(
        "button.icon-button",
        { "aria-label": t("sheet-forget-named", { game: title }), onclick: () => askToRemove(id, draw) },
        icon("close"),
      ),
    );
  }

  function draw() {
    const sheets = savedSheets().filter((sheet) => sheet.title);
    const queues = sheets.map(({ id }) => outboxes.get(id)?.queue ?? []);
    if (drawn === JSON.stringify([sheets, queues])) return;
    drawn = JSON.stringify([sheets, queues]);
    element.hidden = !sheets.length;
    const rows = sheets.map((sheet, index) => row(sheet, queues[index]));
    fill(element, h("h2", null, t("sheet-your-sheets")), h("ul", null, rows));
  }

  function close() {
    for (const outbox of outboxes.values()) outbox.close();
  }

  /** A sheet that is known only by its token has yet to be read. */
  async function restore() {
    await restoreTokens();
    for (const { id } of savedSheets().filter(({ title }) => !title)) {
      await api(pathOf(id)).then(saveCopy, (error) => error.status === 404 && forgetSheet(id));
      draw();
    }
  }

  draw();
  restore();
  for (const outbox of outboxes.values()) outbox.send();
  return { element, close };
}
