// The band at the top of every page but the table.

import { h } from "./dom.js";
import { languagePicker, t } from "./messages.js";
import { pageFolder, site } from "./site.js";
import "./taps.js";

const PAGES = [
  ["", "shared-play"],
  ["rules/", "shared-rules"],
  ["sheet/", "shared-sheet"],
  ["count/", "shared-counter"],
  ["replay/", "shared-replay"],
];

/** `document.body.prepend(siteHeader())` */
export function siteHeader() {
  const links = PAGES.map(([folder, title]) =>
    h("a", { href: site(folder), "aria-current": folder === pageFolder() ? "page" : null }, t(title)),
  );
  return h(
    "header.site-header",
    null,
    h(
      "a.brand",
      { href: site("") },
      h("img", { src: site("shared/icon.svg"), alt: "", width: 32, height: 32 }),
      t("shared-eldest"),
    ),
    languagePicker(),
    h("nav", { "aria-label": t("shared-site") }, links),
  );
}

/** The tab's title. @param {string} title */
export function setTitle(title) {
  document.title = t("shared-page-title", { title });
}
