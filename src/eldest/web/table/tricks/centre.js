// The middle of the table in a game of tricks: the trick, the widow and the turn-up.

import { fill, h, setVars } from "../../shared/dom.js";
import { t } from "../../shared/messages.js";
import { markTrump } from "../cards.js";
import { flyIn } from "../motion.js";
import { nameOf } from "../people.js";
import { othersInOrder } from "../ring.js";
import { trickPlaces } from "./places.js";

/** @import {Centre, Scene, View} from "../types.js" */
/** @import {Box, Shape} from "../ring.js" */

const WIDEST = { upright: 96, sideways: 80, roomy: 124 };
/** The seats need not give way for cards that are wider than this. */
const AMPLE = { upright: 72, sideways: 72, roomy: 100 };
const TURN_UP_WIDTH = { upright: 46, sideways: 40, roomy: 84 };
const CAPTION = 18;
/** The least that a notice leaves to the trick. */
const LEAST_HEIGHT = 76;

/** @param {View} view */
const turnedUp = ({ table }) => (table.turn_up_taken ? "" : (table.turn_up ?? ""));

/** @returns {Centre} */
export function createTrick() {
  const trick = h("div.trick", { role: "group", "aria-label": t("table-trick") });
  const widow = h("div.widow");
  const turnUp = h("div.turn-up");
  const element = h("div.centre", null, widow, turnUp, trick);
  /** @type {Map<string, HTMLElement>} */
  const lying = new Map();

  /** @param {Scene} scene @param {Box} middle @param {Shape} shape */
  function drawTrick(scene, middle, shape) {
    const { view, cards, bottom, game } = scene;
    const plays = view.table.trick ?? [];
    const keys = plays.map(({ seat, card }) => `${seat} ${card}`);
    for (const [key, card] of lying) {
      if (keys.includes(key)) continue;
      card.remove();
      lying.delete(key);
    }
    const round = [bottom, ...othersInOrder({ players: view.players, bottom, clockwise: game.clockwise })];
    const { cardWidth, places } = trickPlaces(view.players, middle, cards.aspect, WIDEST[shape]);
    setVars(trick, { "--card-width": `${cardWidth}px` });

    plays.forEach(({ seat, card }, order) => {
      const drawn = lying.get(keys[order]) ?? cards.face(card);
      lying.set(keys[order], drawn);
      if (!drawn.isConnected) trick.append(drawn);
      markTrump(drawn, card, scene);
      drawn.ariaLabel = t("table-said-by", { name: nameOf(scene, seat), text: cards.name(card) });
      drawn.dataset.seat = String(seat);
      drawn.dataset.label = order ? "" : t("table-led");
      drawn.classList.toggle("winning", plays.length > 1 && view.table.winning === seat);
      drawn.classList.toggle("led", order === 0);
      const { x, y, z } = places[round.indexOf(seat)];
      const askew = (((seat * 3 + card.charCodeAt(0)) % 7) - 3) * 0.7;
      setVars(drawn, {
        transform: `translate(-50%, -50%) translate(${x}px, ${y}px) rotate(${askew}deg)`,
        "z-index": z,
      });
    });
  }

  /** Its face-up cards are among the facts too, for when there is no room. @param {Scene} scene @param {Box} middle */
  function drawWidow({ view, cards }, middle) {
    const { table } = view;
    const size = table.trump || table.trick?.length ? 0 : (table.widow ?? 0);
    /** @type {string[]} */
    const up = size ? (table.widow_up ?? []) : [];
    if (widow.dataset.drawn !== `${size} ${up}`) {
      widow.dataset.drawn = `${size} ${up}`;
      const down = Array.from({ length: size - up.length }, cards.back);
      const caption = h("span.caption", null, t("table-widow"));
      fill(widow, size > 0 && [h("span.card-row", null, down, up.map(cards.face)), caption]);
    }
    if (size)
      widow.classList.toggle(
        "no-room",
        widow.offsetHeight > middle.height || widow.offsetWidth > middle.width,
      );
  }

  /** @param {Scene} scene */
  function drawTurnUp({ view, cards }) {
    const card = turnedUp(view);
    const before = turnUp.dataset.drawn;
    if (before === card) return;
    turnUp.dataset.drawn = card;
    if (!card) return fill(turnUp);
    const face = cards.face(card);
    const stock = "turn_up_taken" in view.table ? null : cards.back();
    fill(turnUp, h("span.stock", null, stock, face), h("span.caption", null, t("table-turn-up")));
    if (before) flyIn(face, stock?.getBoundingClientRect(), { scale: 1.8, ms: 450 });
  }

  return {
    element,
    needs({ view, cards }, shape) {
      const width = turnedUp(view) ? TURN_UP_WIDTH[shape] : 0;
      const inPlay =
        view.history.some(({ type }) => type === "trick") ||
        view.table.trick?.length ||
        view.phase === "play";
      return {
        corner: {
          width: width * 1.3,
          height: width && width / cards.aspect + CAPTION * (shape === "roomy" ? 1.4 : 1),
        },
        height: view.table.trick?.length ? LEAST_HEIGHT : 0,
        worth: (box) => (inPlay ? trickPlaces(view.players, box, cards.aspect, AMPLE[shape]).worth : 0),
      };
    },
    draw(scene, { shape, middle, cornerFits }) {
      if (!middle) return;
      const at = { left: `${middle.x + middle.width / 2}px`, top: `${middle.y + middle.height / 2}px` };
      for (const part of [trick, widow]) setVars(part, at);
      setVars(turnUp, { "--card-width": `${TURN_UP_WIDTH[shape]}px` });
      turnUp.classList.toggle("no-room", !cornerFits);
      drawTrick(scene, middle, shape);
      drawWidow(scene, middle);
      drawTurnUp(scene);
    },
  };
}
