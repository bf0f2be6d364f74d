// The links to a sheet, and its download.

import { openDialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { downloadLink } from "../shared/download.js";
import { linkBox, reach } from "../shared/share.js";

/**
 * @param {import("./types.js").Sheet} sheet
 * @param {string | undefined} token
 */
export async function share({ id }, token) {
  const links = h("div");
  const download = downloadLink(`/api/sheets/${id}/csv`, { class: "button" }, "Download as CSV");
  openDialog({ title: "Share this sheet", body: links, actions: download });
  const { address, code } = await reach();
  const link = `${address}/sheet/#sheet=${id}`;
  fill(
    links,
    linkBox("Link to follow live", link, "Anyone with this can read the sheet, but not change it."),
    code(link, "The link to follow"),
    token &&
      linkBox("The scorer's link", `${link}&token=${token}`, "This lets another phone keep the score."),
  );
}
