// `#progress=GAME`: the player's own record in one game.

import { roughly } from "../review/words.js";
import { ApiError } from "../shared/api.js";
import { complain } from "../shared/dialog.js";
import { fill, h, svg } from "../shared/dom.js";
import { language, render, t } from "../shared/messages.js";
import { send } from "../shared/requests.js";
import { playedDeals } from "./kept.js";
import { learnFrom } from "./learn.js";
import { elsewhere, findGame, showPage, THEMES } from "./page.js";

/** @import {PlayedDeal} from "./kept.js" */

const CHARTED = 60;
const AVERAGED = 10;
const JUDGED_AT_ONCE = 10;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
/** @param {PlayedDeal} deal */
const lost = ({ mistakes = [] }) => sum(mistakes.map(({ cost }) => cost));

/** @param {(boolean | null)[]} outcomes */
function share(outcomes) {
  const all = outcomes.filter((outcome) => outcome !== null).length;
  return all ? t("progress-share", { some: outcomes.filter(Boolean).length, all }) : "–";
}

/** @param {PlayedDeal[]} judged */
function chart(judged) {
  const costs = judged.map(lost);
  const means = costs.map((_, at) => {
    const last = costs.slice(Math.max(0, at + 1 - AVERAGED), at + 1);
    return sum(last) / last.length;
  });
  const [deals, bars, line] = [judged.slice(-CHARTED), costs.slice(-CHARTED), means.slice(-CHARTED)];
  const top = Math.max(1, Math.ceil(Math.max(...bars, ...line)));
  const width = Math.min(0.7, bars.length / 12);
  const date = (/** @type {PlayedDeal} */ { at }) =>
    new Date(at).toLocaleDateString(language, { day: "numeric", month: "short" });
  return h(
    "figure.trend",
    null,
    h("div.trend-scale", { "aria-hidden": true }, h("span", null, render(top)), h("span", null, render(0))),
    svg(
      "svg",
      {
        viewBox: `0 0 ${bars.length} ${top}`,
        preserveAspectRatio: "none",
        role: "img",
        "aria-label": render(bars.slice(-AVERAGED).map(roughly)),
      },
      bars.map((cost, at) => {
        const height = Math.max(cost, top / 80);
        return svg("rect", { x: at + (1 - width) / 2, y: top - height, width, height });
      }),
      svg("polyline", { points: line.map((mean, at) => `${at + 0.5},${top - mean}`).join(" ") }),
    ),
    h(
      "div.trend-dates",
      null,
      h("span", null, date(deals[0])),
      h("span", null, date(deals[deals.length - 1])),
    ),
    h("figcaption.help", null, t("progress-chart", { count: AVERAGED })),
  );
}

/** @param {PlayedDeal[]} deals @returns {string | undefined} */
function costliestTheme(deals) {
  const mistakes = deals.flatMap((deal) => deal.mistakes ?? []);
  /** @param {string} wanted */
  const costOf = (wanted) => sum(mistakes.map(({ theme, cost }) => (theme === wanted ? cost : 0)));
  return Object.keys(THEMES)
    .filter(costOf)
    .sort((a, b) => costOf(b) - costOf(a))[0];
}

/** @param {PlayedDeal} played @param {AbortSignal} signal */
async function judge({ id, table, deal, seat }, signal) {
  const judged = [];
  try {
    for (let first = 1; first; ) {
      const body = { table, deal, seat, first };
      const answer = await send("/api/review/judgements", {
        body,
        signal,
        quiet: true,
        button: null,
        patience: 90_000,
      });
      judged.push(...answer.judgements);
      first = answer.next;
    }
    await learnFrom(table, deal, seat, judged);
  } catch (error) {
    if (!(error instanceof ApiError && [403, 404, 422].includes(error.status))) throw error;
    playedDeals.put({ id, gone: true });
  }
}

/** @param {string} name @param {AbortSignal} signal */
export async function showProgress(name, signal) {
  const found = await findGame(name, signal);
  const game = found.game.name;
  const record = h("div");

  /** @param {PlayedDeal[]} waiting */
  async function judgeAll(waiting) {
    for (const [at, deal] of waiting.entries()) {
      draw(t("progress-judging", { number: at + 1, count: waiting.length }));
      await judge(deal, signal);
    }
  }

  /** @param {string} [busy] */
  function draw(busy) {
    const deals = playedDeals
      .all()
      .filter((deal) => deal.game === game)
      .sort((a, b) => a.at - b.at);
    if (!deals.length)
      return fill(
        record,
        h("p", null, t("progress-nothing")),
        h("p.row.ways", null, h("a.button.primary", { href: `#play=${game}` }, t("front-play"))),
      );
    const judged = deals.filter((deal) => deal.mistakes);
    const waiting = deals.filter((deal) => !deal.mistakes && !deal.gone).slice(-JUDGED_AT_ONCE);
    const theme = costliestTheme(judged.slice(-CHARTED));
    const figures = [
      ["progress-deals", render(deals.length)],
      ["progress-matches", share(deals.map(({ won }) => won))],
      ["progress-bids", share(deals.map(({ bidMade }) => bidMade))],
      ["progress-lost", judged.length ? render(roughly(sum(judged.map(lost)) / judged.length)) : "–"],
    ];
    const onclick = () =>
      judgeAll(waiting)
        .catch(complain)
        .finally(() => draw());
    fill(
      record,
      h(
        "dl.figures",
        null,
        figures.map(([id, value]) => h("div", null, h("dt", null, t(id)), h("dd", null, value))),
      ),
      judged.length > 0 && chart(judged),
      theme &&
        h(
          "p.row",
          null,
          h("b", null, t("progress-costliest", { theme: t(THEMES[theme]) })),
          h("a.button", { href: `#puzzles=${game}&theme=${theme}` }, t("progress-practise")),
        ),
      h("p.help", { role: "status" }, busy ?? t("progress-unjudged")),
      !busy &&
        waiting.length > 0 &&
        h(
          "p.row.ways",
          null,
          h("button.button.primary", { onclick }, t("progress-judge", { count: waiting.length })),
        ),
    );
  }

  draw();
  showPage(
    t("progress-way-in"),
    h("h2", null, found.title),
    record,
    h("p.help", null, t("progress-about")),
    elsewhere("progress", found),
  );
}
