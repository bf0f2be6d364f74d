// The room's screen: the tables, the standings and the clock. A long list turns its own pages.

import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { clock } from "./clock.js";
import { publicLink } from "./links.js";
import { qrCodes } from "./qr.js";
import { standings } from "./standings.js";
import { tableList } from "./tables.js";
import { roundTitle, winnersLine } from "./words.js";

const PAGE_MS = 10_000;
const [FEWEST_LINES, MOST_LINES] = [11, 22];

/** @param {Element} list */
function turnPage(list) {
  const atEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 2;
  // The pages overlap, so that a line which was cut off is then seen whole.
  list.scrollTo({ top: atEnd ? 0 : list.scrollTop + 0.8 * list.clientHeight });
}

/** @param {AbortSignal} signal */
function stayAwake(signal) {
  async function ask() {
    const lock = document.hidden ? null : await navigator.wakeLock?.request("screen").catch(() => null);
    signal.addEventListener("abort", () => lock?.release());
  }
  document.addEventListener("visibilitychange", ask, { signal });
  ask();
}

/** @param {import("./connection.js").Connection} event @param {AbortSignal} signal */
export function projector(event, signal) {
  const timer = setInterval(() => document.querySelectorAll(".pages").forEach(turnPage), PAGE_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  stayAwake(signal);
  const codes = qrCodes(event);

  return () => {
    const { state } = event;
    const round = state.rounds.at(-1);
    const knockout = round?.bracket.length ?? 0;
    const lines = knockout
      ? 1.3 * (state.rounds.find((one) => one.bracket.length)?.bracket.length ?? 0)
      : state.entrants.length + 1.5 * state.groups.length + 2;
    const code = codes.image((address) => publicLink(address, event.id), t("event-public-link"));
    /** @param {string} title @param {import("../shared/dom.js").Child} content */
    const column = (title, content) =>
      h("section", null, h("h2", null, title), h("div.pages", { tabindex: 0 }, content));
    return h(
      "div.projector",
      {
        class: knockout ? "knockout" : lines > MOST_LINES ? "crowded" : null,
        vars: { "--lines": Math.min(MOST_LINES, Math.max(FEWEST_LINES, lines)) },
      },
      h(
        "header",
        null,
        h(
          "div",
          null,
          h("h1", null, h("a", { href: event.href({}) }, state.title)),
          h(
            "p",
            { role: "status" },
            event.cutOff
              ? t("event-no-signal")
              : state.over
                ? winnersLine(state)
                : round
                  ? roundTitle(state, round)
                  : t("event-not-paired"),
          ),
        ),
        clock(event),
        code && h("figure", null, h("figcaption", null, t("event-where-do-i-sit")), code),
      ),
      h(
        "div.columns",
        null,
        round && !state.over && column(t("event-tables"), tableList(event, round)),
        column(knockout ? t("event-bracket") : t("event-standings"), standings(event, { plain: true })),
      ),
    );
  };
}
