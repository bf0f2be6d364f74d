// Shows what the address asks for: `#table=ID` a table, `#game=NAME` the way into a game, else the front page.

import { fill, h } from "./shared/dom.js";
import { siteHeader } from "./shared/header.js";
import { keepSeat } from "./shared/seats.js";
import { site } from "./shared/site.js";

let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  const wanted = new URLSearchParams(location.hash.slice(1));
  const id = wanted.get("table");
  try {
    if (!id) return await (await import("./front/front.js")).showFront(wanted.get("game"), signal);
    const token = wanted.get("token");
    if (token) {
      // The token leaves the address bar, so that sharing the page does not give the seat away.
      keepSeat(id, token);
      history.replaceState(null, "", `#table=${encodeURIComponent(id)}`);
    }
    await (await import("./table/table.js")).openTable(id, signal);
  } catch (error) {
    if (!signal.aborted) showFault(/** @type {Error} */ (error).message);
  }
}

/** @param {string} message */
function showFault(message) {
  fill(
    document.body,
    siteHeader(),
    h(
      "main.page.narrow",
      null,
      h("h1", null, "That did not open"),
      h("p", { role: "alert" }, message),
      h(
        "p.row",
        null,
        h("a.button.primary", { href: site("") }, "All games"),
        h("button.button", { onclick: () => location.reload() }, "Try again"),
      ),
    ),
  );
}

addEventListener("hashchange", route);
route();
