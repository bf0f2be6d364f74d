// The band at the top of every page but the table.

import { h } from "./dom.js";
import "./settings.js";

const PAGES = [
  ["/", "Play"],
  ["/rules/", "Rules"],
  ["/sheet/", "Score sheet"],
  ["/count/", "Counter"],
  ["/replay/", "Open a record"],
];

/** `document.body.prepend(siteHeader())` */
export function siteHeader() {
  const here = `/${location.pathname.split("/")[1]}/`.replace(/^\/(index\.html)?\/$/, "/");
  return h(
    "header.site-header",
    null,
    h(
      "a.brand",
      { href: "/" },
      h("img", { src: "/shared/icon.svg", alt: "", width: 32, height: 32 }),
      "Eldest",
    ),
    h(
      "nav",
      { "aria-label": "Site" },
      PAGES.map(([href, title]) => h("a", { href, "aria-current": href === here ? "page" : null }, title)),
    ),
  );
}
