// The events' page. `#event=ID` follows one, `&token=…` makes this browser its organiser's, `&table=…` is one
// table's link, and `&show=…` picks a view. With no event, it makes one.

import { fill, h } from "../shared/dom.js";
import { setTitle, siteHeader } from "../shared/header.js";
import { t } from "../shared/messages.js";
import { Connection } from "./connection.js";
import { overview } from "./overview.js";
import { patch } from "./patch.js";
import { projector } from "./projector.js";
import { organiserToken } from "./shelf.js";
import { slips } from "./slips.js";
import { showStart } from "./start.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let visit = new AbortController();
/** @type {Connection | null} */
let current = null;

/** @param {Connection} event @param {URLSearchParams} link @param {AbortSignal} signal */
function drawer(event, link, signal) {
  const show = link.get("show");
  const view =
    show === "projector" ? projector(event, signal) : show === "slips" ? slips(event) : overview(event, link);
  return () => {
    if (event.gone) {
      const home = h("a.button", { href: "#" }, t("event-all-events"));
      fill(main, h("h1", null, t("event-events")), h("p.error", { role: "alert" }, event.gone), home);
    } else if (event.loaded) {
      setTitle(event.state.title);
      patch(main, view());
    } else fill(main, h("p", { role: "status" }, event.cutOff ? t("event-no-signal") : t("event-loading")));
  };
}

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const link = new URLSearchParams(location.hash.slice(1));
  const [id, given, table] = [link.get("event"), link.get("token"), link.get("table")];
  document.body.dataset.show = id ? (link.get("show") ?? "round") : "start";
  if (!id || given || current?.id !== id || current.tableToken !== table) {
    current?.close();
    current = null;
    fill(main);
    scrollTo(0, 0);
  }
  if (!id) return showStart(main, link, signal);
  if (!current) {
    const tokens = table ? [table] : [given, await organiserToken(id, given)];
    if (signal.aborted) return;
    current = new Connection(id, tokens, table);
  }
  if (given) {
    // The address bar is what people share, and the organiser's token must not go with it.
    current.whenSettled(() => {
      link.delete("token");
      if (!signal.aborted) history.replaceState(history.state, "", `#${link}`);
    });
  }
  current.onChange = drawer(current, link, signal);
  current.onChange();
}

document.body.prepend(siteHeader());
addEventListener("hashchange", route);
route();
