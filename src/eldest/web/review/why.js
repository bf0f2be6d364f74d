// Why one move beats another: the reasons, where the counters lay, and one layout played both ways.

import { complain, openDialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { say, t } from "../shared/messages.js";
import { send } from "../shared/requests.js";
import { signed } from "../shared/words.js";
import { nameOf } from "../table/people.js";
import { phrase } from "../table/phrase.js";
import { moveLabel } from "../table/speech.js";
import { bothWays } from "./plays.js";

/** @import {Scene} from "../table/types.js" */
/** @import {Explained, Judgement, Source} from "./types.js" */

/** @param {Explained} explained @param {{scene: Scene, seat: number, played: string, best: string}} about */
export async function explanation(explained, { scene, seat, played, best }) {
  const { reasons, whereabouts, layout } = explained;
  /** @param {string} move @param {Explained["layout"]["best"]} line */
  const way = (move, { moves, change }) => ({
    head: [
      h("span", null, moveLabel(move, scene, seat)),
      h("small", null, t("review-line-ends", { change: signed(change) })),
    ],
    moves,
    scene,
  });
  const holders = whereabouts.map(({ card, seat: holder, chance }) => {
    const facts = { name: nameOf(scene, holder), percent: Math.round(100 * chance) };
    return h("li", null, phrase("review-holder", { card: scene.cards.chip(card) }, facts));
  });
  const hands = layout.hands.map((hand, holder) => [
    h("dt", null, nameOf(scene, holder)),
    h(
      "dd.chips",
      null,
      hand.map((card) => scene.cards.chip(card)),
    ),
  ]);
  const sentences = reasons.length ? reasons.map((reason) => say(reason, "text")) : [t("review-no-reason")];
  return h(
    "div.why",
    null,
    sentences.map((sentence) => h("p.reason", null, sentence)),
    explained.luck && h("p.luck", null, say(explained, "luck")),
    holders.length > 0 && [h("h3", null, t("review-whereabouts")), h("ul", null, holders)],
    h("h3", null, t("review-layout")),
    h("p.help", null, t("review-layout-help")),
    h("dl.layout", null, hands),
    await bothWays(seat, [way(played, layout.played), way(best, layout.best)]),
  );
}

/** @param {Source} source @param {Judgement} judged @param {Scene} scene */
export function openWhy(source, { move, seat, played, best }, scene) {
  const closed = new AbortController();
  const place = h("div", null, h("p", { role: "status" }, t("review-working")));
  const labels = { played: moveLabel(played, scene, seat), best: moveLabel(best, scene, seat) };
  openDialog({
    title: t("review-why-title"),
    body: [h("p", null, h("b", null, phrase("review-against", labels))), place],
    onClose: () => closed.abort(),
  });
  const how = { signal: closed.signal, quiet: true, button: null, patience: 30_000 };
  send("/api/review/explanation", { ...how, body: { ...source, move, best } })
    .then(async (explained) => fill(place, await explanation(explained, { scene, seat, played, best })))
    .catch(complain);
}
