// The links to a sheet, and its download.

import { api } from "../shared/api.js";
import { openDialog, toast } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";

/** @param {string} text with commands between backticks */
const withCode = (text) => text.split("`").map((part, index) => (index % 2 ? h("code", null, part) : part));

/** @param {string} label @param {string} link @param {string} help */
function linkBox(label, link, help) {
  const box = h("input", { readonly: true, value: link, onfocus: () => box.select() });
  async function copy() {
    box.select();
    // A page on a home network is no secure context, and so has only the older way to copy.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    toast(copied || document.execCommand("copy") ? "The link is copied." : "The link is selected: copy it.");
  }
  return h(
    "div.link",
    null,
    labelled(label, box, help),
    h("button.button", { "aria-label": `Copy: ${label}`, onclick: copy }, "Copy"),
  );
}

/**
 * @param {import("./types.js").Sheet} sheet
 * @param {string | undefined} token
 */
export async function share({ id }, token) {
  const links = h("div");
  const download = h("a.button", { href: `/api/sheets/${id}/csv`, download: true }, "Download as CSV");
  openDialog({ title: "Share this sheet", body: links, actions: download });
  const server = await api("/api/server", { timeout: 3000 }).catch(() => null);
  const link = `${server?.address ?? location.origin}/sheet/#sheet=${id}`;
  const code = h("div.qr");
  fill(
    links,
    linkBox("Link to follow live", link, "Anyone with this can read the sheet, but not change it."),
    server?.reach === "computer" ? h("p.help", null, withCode(server.advice)) : code,
    token &&
      linkBox("The scorer's link", `${link}&token=${token}`, "This lets another phone keep the score."),
  );
  const qr = server && (await api("/api/qr", { body: { text: link } }).catch(() => null));
  if (qr) code.append(h("img", { src: qr.image, alt: "The link to follow, as a QR code" }));
}
