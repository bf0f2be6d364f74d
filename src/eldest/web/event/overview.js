// An event on a phone: for its organiser, for one of its tables, or for anyone.

import { h } from "../shared/dom.js";
import { say, t } from "../shared/messages.js";
import { changeList } from "./changes.js";
import { button } from "./forms.js";
import { moreView } from "./more.js";
import { myEntrant, ownTable, whereISit } from "./own-table.js";
import { roundView } from "./round.js";
import { howRanked, standings } from "./standings.js";
import { FORMATS, roundTitle, winnersLine } from "./words.js";

/** @import {Connection} from "./connection.js" */

const TABS = {
  round: "event-tables",
  standings: "event-standings",
  changes: "event-changes",
  more: "event-more",
};

/** @param {Connection} event @param {URLSearchParams} link */
export function overview(event, link) {
  const show = Object.keys(TABS).find((tab) => tab === link.get("show")) ?? "round";
  const wanted = Math.max(0, Number.parseInt(link.get("round") ?? "", 10) || 0);
  const changes = changeList(event);

  function body() {
    const mine = myEntrant(event);
    if (show === "round") return roundView(event, wanted, mine);
    if (show !== "standings") return show === "changes" ? changes() : moreView(event);
    const round = event.state.rounds.at(-1);
    return [
      round && h("h2.on-paper", null, roundTitle(event.state, round)),
      standings(event, { mine }),
      howRanked(event),
      h(
        "div.tools",
        null,
        button(t("event-print"), () => print()),
      ),
    ];
  }

  return () => {
    const { state } = event;
    const tabs = Object.entries(TABS).map(([tab, title]) =>
      h(
        "a",
        {
          href: event.href(tab === "round" ? {} : { show: tab }),
          "aria-current": tab === show ? "page" : null,
        },
        t(title),
      ),
    );
    const about = t("event-game-and-format", {
      game: say(state, "game_title"),
      format: t(FORMATS[state.format][0]),
      count: state.entrants.length,
    });
    return [
      h("header", null, h("h1", null, state.title), h("p.help", null, about)),
      h(
        "div.notes",
        { role: "status" },
        event.cutOff && h("p.advice", null, t("event-no-signal")),
        event.badLink && h("p.advice", null, t("event-unknown-token")),
        state.over && h("p.winners", null, winnersLine(state)),
      ),
      h(
        "div.on-screen",
        null,
        state.table && ownTable(event, state.table),
        !state.organiser && !state.table?.open && whereISit(event),
      ),
      h("nav.tabs", { "aria-label": state.title }, tabs),
      h("section", { "data-tab": show }, body()),
    ];
  };
}
