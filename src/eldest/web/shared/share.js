// Links to hand to other people.

import { api } from "./api.js";
import { toast } from "./dialog.js";
import { h } from "./dom.js";
import { labelled } from "./fields.js";
import { say, t } from "./messages.js";
import { send } from "./requests.js";
import { site } from "./site.js";
import { local } from "./transport.js";

/** @param {string} text with commands between backticks */
const withCode = (text) => text.split("`").map((part, index) => (index % 2 ? h("code", null, part) : part));

/** @param {HTMLInputElement | HTMLTextAreaElement} box */
export async function copyFrom(box) {
  box.select();
  // A page on a home network is no secure context, and so has only the older way to copy.
  const copied = await navigator.clipboard?.writeText(box.value).then(
    () => true,
    () => false,
  );
  toast(copied || document.execCommand("copy") ? t("shared-copied") : t("shared-selected"));
}

/** @param {string} label @param {string} link @param {string} help */
export function linkBox(label, link, help) {
  // On any other device it would lead nowhere.
  if (local) return null;
  const box = h("input", { readonly: true, value: link, onfocus: () => box.select() });
  // It fails if the person thinks better of it.
  const share = () => navigator.share({ url: link }).catch(() => {});
  return h(
    "div.link",
    null,
    labelled(label, box, help),
    h(
      "button.button",
      { "aria-label": t("shared-copy-link", { label }), onclick: () => copyFrom(box) },
      t("shared-copy"),
    ),
    "share" in navigator && h("button.button.send-link", { onclick: share }, t("shared-send-link")),
  );
}

/**
 * Where others can reach this server. `code(link)` is the link's QR code or, if only this computer can reach
 * the server, what to do about that.
 */
export async function reach() {
  const server = await api("/api/server", { timeout: 3000 }).catch(() => null);
  /** @param {string} link @param {string} about */
  function code(link, about) {
    if (local) return h("p.advice", { role: "note" }, t("shared-device-only"));
    if (server?.reach === "computer") return h("p.advice", { role: "note" }, withCode(say(server, "advice")));
    const box = h("div.qr");
    send("/api/qr", { body: { text: link }, quiet: true }).then(
      ({ image }) => box.append(h("img", { src: image, alt: t("shared-qr", { about }) })),
      // The link beside it still works.
      () => {},
    );
    return box;
  }
  return { address: /** @type {string} */ (server?.address ?? site("").slice(0, -1)), code };
}
