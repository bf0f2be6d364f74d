// The list of changes.

import { complain } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { say, t } from "../shared/messages.js";
import { send } from "../shared/requests.js";
import { REGIONAL } from "./words.js";

const WHEN = new Intl.DateTimeFormat(REGIONAL, {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

/** It draws what it has, and asks for more when the event has moved on. @param {import("./connection.js").Connection} event */
export function changeList(event) {
  /** @type {{at: number}[] | null} */
  let changes = null;
  let shown = -1;
  let asking = false;
  return () => {
    const { revision } = event.state;
    if (revision !== shown && !asking) {
      asking = true;
      send(`${event.path}/changes`, { quiet: true }).then((answer) => {
        [changes, shown, asking] = [answer.changes, revision, false];
        event.onChange();
      }, complain);
    }
    if (!changes?.length) return h("p", null, changes ? t("event-no-changes") : t("event-loading"));
    const rows = changes.map((change) =>
      h("li", null, h("span.help", null, WHEN.format(change.at * 1000)), say(change, "text")),
    );
    return h("ol.changes", null, rows);
  };
}
