// The band at the top of every page but the table.

import { h } from "./dom.js";
import { pageFolder, site } from "./site.js";
import "./taps.js";

const PAGES = [
  ["", "Play"],
  ["rules/", "Rules"],
  ["sheet/", "Score sheet"],
  ["count/", "Counter"],
  ["replay/", "Open a record"],
];

/** `document.body.prepend(siteHeader())` */
export function siteHeader() {
  const here = pageFolder();
  return h(
    "header.site-header",
    null,
    h(
      "a.brand",
      { href: site("") },
      h("img", { src: site("shared/icon.svg"), alt: "", width: 32, height: 32 }),
      "Eldest",
    ),
    h(
      "nav",
      { "aria-label": "Site" },
      PAGES.map(([folder, title]) =>
        h("a", { href: site(folder), "aria-current": folder === here ? "page" : null }, title),
      ),
    ),
  );
}
