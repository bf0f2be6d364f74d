// Puts words to moves. A game's parts know its own; here is what serves any game.

import { say, t } from "../shared/messages.js";
import { capital } from "../shared/words.js";
import { answerOf } from "./hooks.js";
import { nameOf, who } from "./people.js";
import { phrase } from "./phrase.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {Happening, Saying, Scene} from "./types.js" */

/** Cards are written with a capital or a digit, and other moves are not. @param {string} move */
export const cardIn = (move) => /^[A-Z0-9]\w*/.exec(move)?.[0];

/** @type {Record<string, string>} */
const COMMON = { pass: "table-pass", done: "table-done" };

/**
 * What a player says in making a move: nothing, for a card. A move that no part knows is read as it is written.
 * @param {string} move
 * @param {Scene} scene
 * @param {number} seat
 */
export function moveWords(move, scene, seat) {
  const own = answerOf(scene.parts, (part) => part.say?.(move, scene, seat));
  if (own !== undefined) return own;
  if (Object.hasOwn(COMMON, move)) return t(COMMON[move]);
  const words = move.split(" ").slice(cardIn(move) ? 1 : 0);
  return capital(words.map((word) => (/^[A-Z0-9]\w/.test(word) ? scene.cards.name(word) : word)).join(" "));
}

/**
 * A move as advice or a heading, with its cards as chips. Several cards may follow one verb.
 * @param {string} move
 * @param {Scene} scene
 * @param {number} seat
 * @returns {Child}
 */
export function moveLabel(move, scene, seat) {
  const own = answerOf(scene.parts, (part) => part.label?.(move, scene));
  if (own) return own;
  const [verb, ...rest] = move.split(" ");
  if (move === "done") return t("table-done");
  if (verb === "discard" && rest.length) return phrase("table-discard-cards", { cards: chips(rest, scene) });
  if (!cardIn(move)) return moveWords(move, scene, seat) || capital(move);
  const card = scene.cards.chip(verb);
  return rest.length
    ? phrase("table-play-card-with", { card }, { signal: rest.join(" ") })
    : phrase("table-play-card", { card });
}

/** Cards in a sentence. A stroke parts one group from the next. @param {string[]} words @param {Scene} scene */
export const chips = (words, { cards }) =>
  words.map((word, place) => [place > 0 && " ", word === "/" ? "·" : cards.chip(word)]);

/**
 * All that has been said in this deal.
 * @param {Scene} scene
 * @returns {Saying[]}
 */
export function sayings(scene) {
  const { history, players } = scene.view;
  return (
    answerOf(scene.parts, (part) => part.sayings?.(scene)) ??
    history.flatMap((event, at) => {
      if (event.type !== "move") return [];
      const { seat, move } = event;
      const text = moveWords(move, scene, seat);
      return text ? [{ seat, text, at, current: at >= history.length - 2 * players }] : [];
    })
  );
}

/** What each seat said last, while it still hangs in the air. @param {Scene} scene */
export function speechBySeat(scene) {
  return new Map(sayings(scene).flatMap(({ seat, text, current }) => (current ? [[seat, text]] : [])));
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
      narrateOne(event, scene) ?? [],
      said
        .filter(({ at }) => at === from + offset)
        .map(({ seat, text }) => stopped(t("table-said-by", { name: nameOf(scene, seat), text }))),
    ])
    .flat()
    .join(" ");
}

/** A screen reader pauses only at a stop. @param {string} words */
const stopped = (words) => words.replace(/([^.?!])$/, "$1.");

/** @param {Happening} event @param {Scene} scene */
function narrateOne(event, scene) {
  const { type } = event;
  const card = type === "move" && cardIn(event.move);
  if (card)
    return t("table-said-plays", { ...who(scene, [event.seat]), card: scene.cards.cardMessage(card) });
  if (type === "trick") return t("table-said-takes-trick", who(scene, [event.seat]));
  if (type === "turn_up") return t("table-said-turned-up", { card: scene.cards.cardMessage(event.card) });
  if (type === "score")
    return t("table-said-scores", {
      ...who(scene, event.seats),
      points: event.points,
      reason: say(event, "text"),
    });
  return undefined;
}
