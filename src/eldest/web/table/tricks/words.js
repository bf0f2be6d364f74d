// The calls of games of tricks, in words.

import { say, t } from "../../shared/messages.js";
import { capital } from "../../shared/words.js";
import { noted } from "../buttons.js";
import { cardIn, moveWords } from "../speech.js";

/** @import {Cards} from "../cards.js" */
/** @import {Facts, Saying, Scene} from "../types.js" */

export const TALK = /^(tell|ask|order|invite) /;

/** @type {Record<string, string>} */
const CALLS = {
  "bid all": "table-call-bid-all",
  declare: "table-call-declare",
  delegate: "table-call-delegate",
  double: "table-call-double",
  exchange: "table-call-exchange",
  fold: "table-call-fold",
  keep: "table-call-keep",
  redeal: "table-call-redeal",
  "invite lead": "table-talk-invite-lead",
  "invite talk": "table-talk-invite-talk",
};

/** By what is done, and what it is about. @type {Record<string, Record<string, string>>} */
const TALKS = {
  order: { suit: "table-talk-order-suit", card: "table-talk-order-card" },
  ask: { suit: "table-talk-ask-suit", rank: "table-talk-ask-rank", card: "table-talk-ask-card" },
  tell: { suit: "table-talk-tell-suit", rank: "table-talk-tell-rank", card: "table-talk-tell-card" },
  answer: { suit: "table-talk-answer-suit", rank: "table-talk-answer-rank", card: "table-talk-answer-card" },
};

/** @param {Scene} scene */
export const noTrumps = ({ view }) =>
  view.table.no_trumps_name ? say(view.table, "no_trumps_name") : t("table-no-trumps");

/** What the game calls its first double, its second, and so on. @param {Facts} table @param {number} place */
export const doubleName = ({ doubles, doubles_message }, place) =>
  say({ name: doubles?.[place], name_message: doubles_message?.[place] }, "name");

/**
 * A move of table talk, such as "ask suit H". With a count it is the answer; without, a `tell` is described.
 * @param {string} move
 * @param {Cards} cards
 * @param {number} [count]
 */
export function talkWords(move, cards, count) {
  if (Object.hasOwn(CALLS, move)) return t(CALLS[move]);
  const [verb, kind, which] = move.split(" ");
  const name = kind === "card" ? cards.cardMessage : kind === "suit" ? cards.suitMessage : cards.rankMessage;
  const topic = name(which);
  if (count === undefined) return t(TALKS[verb][kind], { [kind]: topic });
  return t(TALKS.answer[kind], { [kind]: topic, count });
}

/** @param {string} move @param {Scene} scene */
export function sayCall(move, scene) {
  const [verb, what] = move.split(" ");
  if (Object.hasOwn(CALLS, move)) return t(CALLS[move]);
  if (TALK.test(move)) return talkWords(move, scene.cards);
  if (verb === "bid") return t("table-call-bid", { bid: Number(what) });
  if (verb === "trump") return what === "none" ? noTrumps(scene) : capital(scene.cards.suitName(what));
  if (verb === "draw" && what) return t("table-call-draw", { count: Number(what) });
  return undefined;
}

/** @param {string} move @param {Scene} scene */
export function labelCall(move, { cards }) {
  const [verb, suit] = move.split(" ");
  return (
    verb === "trump" && suit !== "none" && capital(t("table-as-trumps", { suit: cards.suitMessage(suit) }))
  );
}

/** What a call's button says, where that is more than the call. @param {string} move @param {Scene} scene */
export function buttonFor(move, { view: { table } }) {
  const [verb, what] = move.split(" ");
  const { next_double, multiplier = 1, needs, widow, tariff } = table;
  if (move === "double" && next_double)
    return noted(say(table, "next_double"), t("table-double-note", { times: 2 * multiplier }));
  if (move === "declare" && needs)
    return noted(t("table-call-declare"), t("table-declare-note", { points: needs }));
  if (move === "exchange" && widow)
    return noted(t("table-call-exchange"), t("table-exchange-note", { count: widow }));
  if (move === "keep") return t("table-keep-hand");
  if (move === "delegate") return t("table-let-partner-choose");
  if (verb !== "draw" || !tariff) return undefined;
  const stake = tariff[Math.min(Number(what), tariff.length - 1)];
  return noted(t("table-draw-count", { count: Number(what) }), t("table-draw-note", { stake }));
}

/** @param {{count: number, shown: string[], drawn: number}} run */
function discardWords({ count, shown: cards, drawn }) {
  if (cards.length)
    return t(drawn ? "table-discards-showing-draws" : "table-discards-showing", { count, cards, drawn });
  return t(drawn ? "table-discards-draws" : "table-discard-count", { count, drawn });
}

/**
 * All that has been said. A run of discards is one saying. The auction hangs in the air until the first card,
 * and anything later for its trick.
 * @param {Scene} scene
 * @returns {Saying[]}
 */
export function sayings(scene) {
  const { history, table, turn, phase, dealt } = scene.view;
  /** @type {Saying[]} */
  const said = [];
  let trick = 0;
  let started = false;
  let doubles = 0;
  /** @type {{saying: Saying, count: number, shown: string[], drawn: number} | null} */
  let run = null;
  for (const [at, event] of history.entries()) {
    if (event.type === "trick") trick++;
    if (event.type !== "move") continue;
    const { seat, move } = event;
    const next = history[at + 1];
    const talk = TALK.test(move);
    started ||= Boolean(cardIn(move));
    /** @param {string} text */
    const add = (text, by = seat) => {
      said.push({ seat: by, text, at, trick, opening: !started && !talk && move !== "fold", current: false });
      return said[said.length - 1];
    };
    if (run?.saying.seat !== seat) run = null;

    if (move.startsWith("discard")) {
      run ??= { saying: add(""), count: 0, shown: [], drawn: 0 };
      const card = move.split(" ")[1];
      if (card && seat !== scene.view.seat && !dealt) run.shown.push(scene.cards.name(card));
      run.count++;
      Object.assign(run.saying, { text: discardWords(run), at });
    } else if (move === "done" && run) {
      if (next?.type === "receive" && next.seat === seat) run.drawn = next.count;
      run.saying.text = discardWords(run);
      run = null;
    } else if (move === "double" && table.doubles?.[doubles]) {
      add(t("table-exclaim", { call: doubleName(table, doubles++) }));
    } else if (talk) {
      const reply = next?.type === "answer" ? next : null;
      if (reply?.seat !== seat) add(talkWords(move, scene.cards));
      if (reply) add(talkWords(move, scene.cards, Number(reply.answer)), reply.seat);
    } else {
      const text = moveWords(move, scene, seat);
      if (text) add(text);
    }
  }
  const gathered = (table.tricks ?? []).reduce((a, b) => a + b, 0);
  for (const saying of said) {
    // Someone who is to bid again has not said it yet.
    const again = phase === "bid" && saying.seat === turn;
    saying.current = saying.trick === gathered && !(started && saying.opening) && !again;
  }
  return said;
}
