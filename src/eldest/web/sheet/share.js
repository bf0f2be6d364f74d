// The links to a sheet, and its download.

import { openDialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { downloadLink } from "../shared/download.js";
import { language, t } from "../shared/messages.js";
import { linkBox, reach } from "../shared/share.js";

/**
 * @param {import("./types.js").Sheet} sheet
 * @param {string | undefined} token
 */
export async function share({ id }, token) {
  const links = h("div");
  const download = downloadLink(
    `/api/sheets/${id}/csv?lang=${language}`,
    { class: "button" },
    t("sheet-download-csv"),
  );
  openDialog({ title: t("sheet-share-title"), body: links, actions: download });
  const { address, code } = await reach();
  const link = `${address}/sheet/#sheet=${id}`;
  fill(
    links,
    linkBox(t("sheet-follow-link"), link, t("sheet-follow-link-help")),
    code(link, t("sheet-follow-code")),
    token && linkBox(t("sheet-scorer-link"), `${link}&token=${token}`, t("sheet-scorer-link-help")),
  );
}
