// Shows what the address asks for: `#table=ID` a table, `#play=GAME` a new match, and otherwise the front page.

import { fill, h } from "./shared/dom.js";
import { siteHeader } from "./shared/header.js";
import { t } from "./shared/messages.js";
import { site } from "./shared/site.js";

/**
 * Each page, by the name in the fragment that opens it.
 * @type {Record<string, (value: string, signal: AbortSignal, wanted: URLSearchParams) => Promise<unknown>>}
 */
const PAGES = {
  async table(id, signal, wanted) {
    const [{ findSeat }, { openTable }] = await Promise.all([
      import("./front/arrival.js"),
      import("./table/table.js"),
    ]);
    await findSeat(id, wanted.get("token"), signal);
    if (!signal.aborted) await openTable(id, signal);
  },
  play: async (game, signal) => (await import("./front/play.js")).playAtOnce(game, signal),
  daily: async (game, signal) => (await import("./practice/daily.js")).showDaily(game, signal),
  challenge: async (code, signal) => (await import("./practice/challenge.js")).showChallenge(code, signal),
  outcome: async (id, signal) => (await import("./practice/outcome.js")).showOutcome(id, signal),
  puzzles: async (...given) => (await import("./practice/puzzles.js")).showPuzzles(...given),
  puzzle: async (...given) => (await import("./practice/puzzle.js")).showPuzzle(...given),
  progress: async (game, signal) => (await import("./practice/progress.js")).showProgress(game, signal),
  family: async (family, signal) => (await import("./front/family.js")).showFamily(family, signal),
  game: async (game, signal) => (await import("./front/front.js")).showFront(game, signal),
};

let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
  const wanted = new URLSearchParams(location.hash.slice(1));
  const page = Object.keys(PAGES).find((name) => wanted.get(name)) ?? "game";
  try {
    await PAGES[page](wanted.get(page) ?? "", signal, wanted);
  } catch (error) {
    if (signal.aborted) return;
    // A browser words a module that did not load in its own English, and never asks for it again.
    const unloaded = error instanceof TypeError && /module/i.test(error.message);
    showFault(unloaded ? t("shared-unreachable") : /** @type {Error} */ (error).message);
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
      h("h1", null, t("front-fault")),
      h("p", { role: "alert" }, message),
      h(
        "p.row",
        null,
        h("a.button.primary", { href: site("") }, t("front-all-games")),
        h("button.button", { onclick: () => location.reload() }, t("front-try-again")),
      ),
    ),
  );
}

addEventListener("hashchange", route);
route();
