// The links to a table.

import { fill, h } from "../shared/dom.js";
import { linkBox, reach } from "../shared/share.js";

/** @import {Table} from "../table/table.js" */

/** The link that anyone may use to join or to watch. @param {Table} table */
export function invitation(table) {
  const element = h("div.invitation");
  reach().then(({ address, code }) => {
    const link = `${address}/#table=${table.id}`;
    const help = "Whoever has it can take a free seat, or watch.";
    fill(element, linkBox("Invitation link", link, help), code(link, "The invitation"));
  });
  return element;
}

/** The link that is the seat itself. It is drawn only when asked for, as it must not be shown around. @param {Table} table */
export function privateLink(table) {
  const content = h("div");
  async function ontoggle() {
    const { address, code } = await reach();
    const link = `${address}/#table=${table.id}&token=${table.token}`;
    const help = "Open it on your other phone or computer. Anyone who has it can see your cards.";
    fill(content, linkBox("Your private link", link, help), code(link, "Your private link"));
  }
  return table.token && h("details", { ontoggle }, h("summary", null, "Move to another device"), content);
}
