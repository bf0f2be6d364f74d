// The links to a table.

import { fill, h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { linkBox, reach } from "../shared/share.js";

/** @import {Table} from "../table/table.js" */

/** The link that anyone may use to join or to watch. @param {Table} table */
export function invitation(table) {
  const element = h("div.invitation");
  reach().then(({ address, code }) => {
    const link = `${address}/#table=${table.id}`;
    fill(
      element,
      linkBox(t("friends-invitation"), link, t("friends-invitation-help")),
      code(link, t("friends-the-invitation")),
    );
  });
  return element;
}

/** The link that is the seat itself. It is drawn only when asked for, as it must not be shown around. @param {Table} table */
export function privateLink(table) {
  const content = h("div");
  async function ontoggle() {
    const { address, code } = await reach();
    const link = `${address}/#table=${table.id}&token=${table.token}`;
    const label = t("friends-private-link");
    fill(content, linkBox(label, link, t("friends-private-help")), code(link, label));
  }
  return table.token && h("details", { ontoggle }, h("summary", null, t("friends-other-device")), content);
}
