// Takes the table from one view to the next at a human pace: cards are dealt, played, read and gathered.

import { h } from "../shared/dom.js";
import { say, t } from "../shared/messages.js";
import { signed } from "../shared/words.js";
import { flightTime, flyIn, flyOut, pause } from "./motion.js";
import { who } from "./people.js";
import { cardIn, chips } from "./speech.js";

/** @import {Happening, Sitter, View} from "./types.js" */
/** @import {Felt} from "./felt.js" */

const THINKING_MS = 650;
const FOLLOW_ON_MS = 110;
const READING_TRICK_MS = 1250;
const READING_MS = 1200;
const READING_POINTS_MS = 900;

/** @param {Felt} felt @param {number} seat */
const placeOf = (felt, seat) => (flightTime(1) ? felt.seatElement(seat).getBoundingClientRect() : undefined);

/**
 * @param {Felt} felt
 * @param {View} view
 * @param {Sitter[]} seats
 */
export async function showDeal(felt, view, seats) {
  felt.hand.clear();
  const fresh = felt.draw({ view, seats });
  if (!flightTime(1)) return;
  const from = placeOf(felt, view.dealer);
  for (const cards of [
    fresh,
    ...[...felt.element.querySelectorAll(".backs")].map((fan) => [...fan.children]),
  ]) {
    cards.forEach((card, place) => {
      flyIn(card, from, { delay: (600 * place) / cards.length });
    });
  }
  await pause(800);
}

/**
 * Show a later view of the deal that is on the table.
 * @param {Felt} felt
 * @param {View} view
 * @param {Sitter[]} seats
 */
export async function showMove(felt, view, seats) {
  const before = felt.scene().view;
  const news = view.history.slice(before.history.length);
  const moves = news.filter((event) => event.type === "move");
  if (moves.length !== 1) {
    felt.draw({ view, seats });
    return;
  }
  const { seat, move } = moves[0];
  const card = cardIn(move);
  const last = before.history.filter((event) => event.type === "move").at(-1);
  const followsOn = last?.seat === seat && !card && /^(discard|show|done)/.test(move);
  if (seats[seat].kind === "bot" || seats[seat].stand_in) await pause(followsOn ? FOLLOW_ON_MS : THINKING_MS);

  const own = card && seat === view.seat && flightTime(1) ? felt.hand.find(card) : undefined;
  const from = own ? own.getBoundingClientRect() : placeOf(felt, seat);
  const taker = news.find((event) => event.type === "trick")?.seat;
  felt.prompt();
  const fresh = felt.draw({ view: taker === undefined ? view : withFullTrick(before, view, taker), seats });
  const played = card && felt.arena.querySelector(`.trick [data-seat="${seat}"]`);
  if (played) flyIn(played, from, own ? { scale: 1.1, fade: false } : {});
  showNewCards(felt, fresh, before);

  if (taker !== undefined) {
    felt.prompt(t("table-takes-trick", who(felt.scene(), [taker])));
    await pause(READING_TRICK_MS);
    const pile = placeOf(felt, taker);
    await Promise.all([...felt.arena.querySelectorAll(".trick .card")].map((lying) => flyOut(lying, pile)));
    felt.draw({ view, seats });
    felt.prompt();
  }
  if (view.turn === null) return;
  // Points that are scored with a card are named as they fall.
  const scored = card ? news.filter((event) => event.type === "score").filter(({ points }) => points) : [];
  if (scored.length) await showPoints(felt, scored, taker ?? seat);
  else if (/^(tell |ask |order |invite |fold$)/.test(move) && view.turn !== view.seat)
    await pause(READING_MS);
}

/**
 * The moment that no view holds: the last card is down, and the trick is not yet gathered or scored.
 * @param {View} before
 * @param {View} after
 * @param {number} taker
 * @returns {View}
 */
function withFullTrick(before, after, taker) {
  const table = { ...before.table, trick: after.table.last_trick, winning: taker };
  return { ...after, table, scores: before.scores, turn: null, dealt: null };
}

/** Cards that join a hand in mid-deal stay marked for a while. @param {Felt} felt @param {HTMLElement[]} fresh @param {View} before */
function showNewCards(felt, fresh, before) {
  if (!fresh.length || !before.hand.length) return;
  const from = flightTime(1) ? felt.arena.getBoundingClientRect() : undefined;
  fresh.forEach((card, place) => {
    card.classList.add("new");
    flyIn(card, from, { delay: 60 * place });
  });
}

/**
 * Say what points are for, and float them above whoever won them.
 * @param {Felt} felt
 * @param {import("../shared/schema.js").Scored[]} scored
 * @param {number} mover
 */
async function showPoints(felt, scored, mover) {
  const scene = felt.scene();
  const { seats } = scored[0];
  const theirs = scored.filter((event) => event.seats[0] === seats[0]);
  const points = signed(theirs.reduce((sum, event) => sum + event.points, 0));
  const best = theirs.reduce((a, b) => (b.points > a.points ? b : a));
  const cards = chips(
    theirs.flatMap((event) => event.cards),
    scene,
  );
  felt.prompt(h("span.scored", null, h("b", null, points), " ", cards, " ", say(best, "text")));
  if (flightTime(1)) {
    const note = h("span.points-won", { "aria-hidden": true }, points);
    felt.seatElement(seats.includes(mover) ? mover : seats[0]).append(note);
    setTimeout(() => note.remove(), 1800);
  }
  await pause(READING_POINTS_MS);
}
