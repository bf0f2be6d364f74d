// Puts words to moves.

import { capital, plural } from "../shared/words.js";
import { nameOf, theyDo } from "./people.js";
import { firstAnswer } from "./plugins.js";

/** @import {Scene, Happening} from "./types.js" */
/** @import {Cards} from "./cards.js" */

/**
 * @typedef {object} Saying
 * @property {number} seat
 * @property {string} text
 * @property {number} at its place in the history
 * @property {number} trick how many tricks were over by then
 * @property {boolean} opening it came before the first card, and is not talk
 */

const TALK = /^(tell|ask|order|invite) /;
const COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];

/** Cards are written with a capital or a digit, and other moves are not. @param {string} move */
export const cardIn = (move) => /^[A-Z0-9]\w*/.exec(move)?.[0];

/** "hearts", "Kings", "the King of hearts" @param {string} topic such as "suit H" @param {Cards} cards */
export function topicName(topic, cards, one = false) {
  const [kind, which] = topic.split(" ");
  if (kind === "card") return `the ${cards.name(which)}`;
  const single = kind === "suit" ? cards.suitName(which).replace(/s$/, "") : cards.rankName(which);
  return one ? single : `${single}s`;
}

/** @param {string} topic @param {number} count @param {Cards} cards */
function holding(topic, count, cards) {
  if (topic.startsWith("card")) return `I ${count ? "have" : "haven’t"} got ${topicName(topic, cards)}.`;
  return `I have ${COUNTS[count] ?? count} ${topicName(topic, cards, count === 1)}.`;
}

/**
 * A move of table talk. Without its answer, a `tell` is described rather than spoken.
 * @param {string} move
 * @param {Cards} cards
 * @param {number} [answer]
 */
export function talkWords(move, cards, answer) {
  const [verb, ...rest] = move.split(" ");
  const topic = rest.join(" ");
  if (verb === "invite") return topic === "lead" ? "What shall I lead?" : "Talk to me, partner.";
  const name = topicName(topic, cards);
  const single = topic.startsWith("card");
  if (verb === "order") return `Lead ${name}.`;
  if (verb === "ask") return single ? `Have you got ${name}?` : `How many ${name} have you?`;
  if (answer !== undefined) return holding(topic, answer, cards);
  return single ? `Say whether you hold ${name}.` : `Say how many ${name} you hold.`;
}

/**
 * What a player says in making a move: nothing, for a card.
 * @param {string} move
 * @param {Scene} scene
 * @param {number} seat
 */
export function say(move, scene, seat) {
  const theirs = firstAnswer((plugin) => plugin.say?.(move, scene, seat));
  if (theirs !== undefined) return theirs;
  const [verb, ...rest] = move.split(" ");
  const what = rest.join(" ");
  if (cardIn(move)) return what && `${capital(what)}!`;
  if (TALK.test(move)) return talkWords(move, scene.cards);
  if (verb === "bid") return what === "all" ? "All the tricks" : `Bid ${what}`;
  if (verb === "trump") return what === "none" ? noTrumps(scene) : capital(scene.cards.suitName(what));
  if (verb === "draw" && what) return `Draw ${what === "0" ? "none" : what}`;
  if (verb === "delegate") return "Partner chooses";
  return capital(
    [verb, ...rest.map((word) => (/^[A-Z0-9]\w/.test(word) ? scene.cards.name(word) : word))].join(" "),
  );
}

/** @param {Scene} scene */
export const noTrumps = ({ view }) => view.table.no_trumps_name ?? "No trumps";

/**
 * All that has been said in this deal. A run of discards is one saying.
 * @param {Scene} scene
 * @returns {Saying[]}
 */
export function sayings(scene) {
  const { history, table } = scene.view;
  /** @type {Saying[]} */
  const said = [];
  let trick = 0;
  let started = false;
  let doubles = 0;
  /** @type {{saying: Saying, count: number, shown: string[]} | null} */
  let run = null;
  for (const [at, event] of history.entries()) {
    if (event.type === "trick") trick++;
    if (event.type !== "move") continue;
    const { seat, move } = event;
    const talk = TALK.test(move);
    started ||= Boolean(cardIn(move));
    /** @param {string} text */
    const add = (text, by = seat) =>
      said[said.push({ seat: by, text, at, trick, opening: !started && !talk }) - 1];
    if (run?.saying.seat !== seat) run = null;

    if (move.startsWith("discard") && table.trick) {
      run ??= { saying: add(""), count: 0, shown: [] };
      const card = move.split(" ")[1];
      if (card && seat !== scene.view.seat && !scene.view.dealt) run.shown.push(scene.cards.name(card));
      const shown = run.shown.length ? `, showing ${run.shown.join(", ")}` : "";
      run.saying.text = `Discard ${++run.count}${shown}`;
      run.saying.at = at;
    } else if (move === "done" && run) {
      const drawn = history[at + 1];
      if (drawn?.type === "receive" && drawn.seat === seat) run.saying.text += `, draw ${drawn.count}`;
      run = null;
    } else if (move === "double" && table.doubles?.[doubles]) {
      add(`${table.doubles[doubles++]}!`);
    } else if (talk) {
      const reply = history[at + 1]?.type === "answer" ? history[at + 1] : null;
      add(talkWords(move, scene.cards, reply?.answer));
      if (reply && reply.seat !== seat) add(holding(move.slice(4), reply.answer, scene.cards), reply.seat);
    } else {
      const text = say(move, scene, seat);
      if (text) add(text);
    }
  }
  return said;
}

/**
 * What each seat said last, while it still hangs in the air: the auction until the first card, talk for its trick.
 * @param {Scene} scene
 * @returns {Map<number, string>}
 */
export function speechBySeat(scene) {
  const { history, table, turn } = scene.view;
  const started = history.some((event) => event.type === "move" && cardIn(event.move));
  const over = history.filter((event) => event.type === "trick").length;
  const trick = table.trick?.length === scene.view.players ? over - 1 : over;
  const round = history.length - 2 * scene.view.players;
  const current = sayings(scene).filter((saying) =>
    table.trick ? saying.trick === trick && !(started && saying.opening) : saying.at >= round,
  );
  const speech = new Map(current.map((saying) => [saying.seat, saying.text]));
  // Someone who is to speak again has not said it yet.
  if (turn !== null && scene.view.phase === "bid") speech.delete(turn);
  return speech;
}

/**
 * What has happened since a place in the history, for a screen reader.
 * @param {Scene} scene
 * @param {number} from
 */
export function narrate(scene, from) {
  const said = sayings(scene);
  return scene.view.history
    .slice(from)
    .flatMap((event, offset) => [
      ...narrateOne(event, scene),
      ...said
        .filter(({ at }) => at === from + offset)
        .map(({ seat, text }) => `${nameOf(scene, seat)}: ${text}`),
    ])
    .map((sentence) => sentence.replace(/([^.?!])$/, "$1."))
    .join(" ");
}

/** @param {Happening} event @param {Scene} scene */
function narrateOne(event, scene) {
  const card = event.type === "move" && cardIn(event.move);
  if (card) return [`${theyDo(scene, [event.seat], "play")} the ${scene.cards.name(card)}`];
  if (event.type === "trick") return [`${theyDo(scene, [event.seat], "take")} the trick`];
  if (event.type === "turn_up") return [`The ${scene.cards.name(event.card)} is turned up`];
  if (event.type === "score")
    return [`${theyDo(scene, event.seats, "score")} ${plural(event.points, "point")}`];
  return [];
}
