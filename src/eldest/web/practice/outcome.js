// `#outcome=TABLE`: how the player did beside the strong bot, or beside whoever sent the challenge.

import { reviewButton } from "../review/button.js";
import { bothWays } from "../review/plays.js";
import { complain } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { send } from "../shared/requests.js";
import { signed } from "../shared/words.js";
import { createFelt } from "../table/felt.js";
import { dailies, dayOf, streakUntil } from "./kept.js";
import { linkTo, offerChallenge, shareBox } from "./offer.js";
import { dayInWords, elsewhere, findGame, showPage } from "./page.js";

/** @import {Score} from "./kept.js" */
/** @import {State} from "../table/types.js" */
/** @typedef {{outcome: any, state: State, found: Awaited<ReturnType<typeof findGame>>, signal: AbortSignal}} Context */

const PATIENCE_MS = 60_000;

/** @param {Score[]} scores @returns {Score} */
const total = (scores) => ({
  own: scores.reduce((sum, { own }) => sum + own, 0),
  others: Math.round(10 * scores.reduce((sum, { others }) => sum + others, 0)) / 10,
});

/** 0 for worse, 1 for level, 2 for better. @param {Score} a @param {Score} b */
const compared = (a, b) => 1 + Math.sign(Math.round(10 * (a.own - a.others - (b.own - b.others))));

/** @param {Score | undefined} score a match may be over before its last deal */
const shown = (score) =>
  score
    ? [h("b", null, signed(score.own)), h("small", null, t("daily-others", { change: signed(score.others) }))]
    : "–";

/** @param {string} id @param {AbortSignal} signal */
export async function showOutcome(id, signal) {
  const path = `/api/tables/${encodeURIComponent(id)}`;
  const how = { signal, button: null, patience: PATIENCE_MS };
  const [outcome, state] = await Promise.all([send(`${path}/outcome`, how), send(path, how)]);
  const context = { outcome, state, found: await findGame(outcome.game, signal), signal };
  await (outcome.practice.kind === "daily" ? showDay(context) : showBothPlays(context));
}

/** @param {Context} context @param {number} deal */
const review = ({ state: { id, game, seats }, outcome: { practice } }, deal) =>
  reviewButton(t("review-open-deal", { deal }), {
    source: { table: id, deal },
    game,
    seats,
    you: practice.seat,
  });

/** @param {string} game @param {string} day @param {AbortSignal} signal @returns {Promise<Score[]>} */
async function parFor(game, day, signal) {
  const id = `${game} ${day}`;
  let answer = { moves: [], deals: dailies.find(id)?.par };
  while (!answer.deals) {
    const body = { game, day, moves: answer.moves };
    answer = await send("/api/daily/par", { body, signal, quiet: true, button: null, patience: PATIENCE_MS });
  }
  if (dailies.find(id)) dailies.put({ id, par: answer.deals });
  return answer.deals;
}

/** @param {Score[]} own @param {Score[] | null} par */
function scoreTable(own, par) {
  /** @param {string | number} label @param {Score | undefined} mine @param {Score | undefined} bots */
  const row = (label, mine, bots) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, label),
      h("td", null, shown(mine)),
      h("td", null, par ? shown(bots) : "…"),
    );
  const heads = [t("daily-deal"), t("daily-you"), t("daily-bot")].map((head) =>
    h("th", { scope: "col" }, head),
  );
  const length = Math.max(own.length, par?.length ?? 0);
  return h(
    "table.beside",
    null,
    h("thead", null, h("tr", null, heads)),
    h(
      "tbody",
      null,
      Array.from({ length }, (_, at) => row(at + 1, own[at], par?.[at])),
    ),
    h("tfoot", null, row(t("daily-total"), total(own), total(par ?? []))),
  );
}

/** @param {Context} context */
async function showDay(context) {
  const { outcome, found, signal } = context;
  const { game, practice } = outcome;
  /** @type {Score[]} */
  const own = outcome.deals;
  const count = streakUntil(practice.day);
  const streak = count > 0 && t("daily-streak", { count });
  const verdict = h("p.headline", { role: "status" }, t("daily-bot-playing"));
  const scores = h("div", null, scoreTable(own, null));
  const sharing = h("div", { "data-notices": true });
  showPage(
    t("daily-title", { title: found.title }),
    h("p.help", null, dayInWords(practice.day)),
    verdict,
    scores,
    h("p.help", null, t("daily-how-compared")),
    streak && h("p.streak", null, streak),
    sharing,
    h(
      "p.row.ways",
      null,
      practice.day !== dayOf(Date.now()) &&
        h("a.button.primary", { href: `#daily=${game}` }, t("daily-to-today")),
      own.map((_, at) => review(context, at + 1)),
    ),
    elsewhere("daily", found),
  );
  const [par, link] = await Promise.all([parFor(game, practice.day, signal), linkTo(`#daily=${game}`)]);
  fill(scores, scoreTable(own, par));
  fill(verdict, t(["daily-behind", "daily-level", "daily-ahead"][compared(total(own), total(par))]));
  const marks = own.slice(0, par.length).map((score, at) => "▼=▲"[compared(score, par[at])]);
  const lines = [
    t("daily-share-heading", { title: found.title, day: dayInWords(practice.day) }),
    t("daily-share-marks", { marks: marks.join(" ") }),
    streak,
    link,
  ];
  fill(sharing, shareBox(t("daily-share"), lines.filter(Boolean).join("\n")));
}

/** @param {Context} context */
async function showBothPlays(context) {
  const { outcome, state, signal } = context;
  const { seat } = outcome.practice;
  const [felt, { view }] = await Promise.all([
    createFelt(outcome.game),
    send(`/api/tables/${state.id}/deals/1`, { signal, button: null }),
  ]);
  const [own, theirs] = outcome.plays;
  const { name } = theirs;
  const seats = state.seats.map((sitter, at) => (at === seat ? { ...sitter, name } : sitter));
  const ways = await bothWays(seat, [
    {
      head: [h("span", null, t("daily-you")), shown(own.score)],
      moves: own.moves,
      scene: felt.sceneOf({ view: { ...view, seat }, seats }),
    },
    {
      head: [h("span", null, name), shown(theirs.score)],
      moves: theirs.moves,
      scene: felt.sceneOf({ view, seats }),
    },
  ]);
  if (signal.aborted) return;
  const verdict = ["challenge-behind", "challenge-level", "challenge-ahead"][
    compared(own.score, theirs.score)
  ];
  const onclick = () => offerChallenge({ table: state.id, deal: 1, seat }, outcome.game).catch(complain);
  showPage(
    t("challenge-from", { name }),
    h("p.headline", null, t(verdict, { name })),
    h("p.help", null, t("daily-how-compared")),
    ways,
    h(
      "p.row.ways",
      null,
      h("button.button.primary", { onclick }, t("challenge-send-back")),
      review(context, 1),
    ),
  );
}
