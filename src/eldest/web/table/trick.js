// The middle of the table in a game of tricks: the trick, the widow and the turn-up.

import { fill, h, setVars } from "../shared/dom.js";
import { markTrump } from "./cards.js";
import { flyIn } from "./motion.js";
import { nameOf } from "./people.js";

/** @import {Scene} from "./types.js" */
/** @import {Ring} from "./ring.js" */

const WIDEST = { upright: 96, sideways: 70, roomy: 124 };
/** A widow needs this much height. Its face-up cards are among the facts in any case. */
const WIDOW_ROOM = 120;
const NARROWEST = 40;

/** @returns {import("./types.js").Centre} */
export function createTrick() {
  const trick = h("div.trick", { role: "group", "aria-label": "The trick" });
  const widow = h("div.widow");
  const turnUp = h("div.turn-up");
  const element = h("div.centre", null, widow, turnUp, trick);
  /** @type {Map<string, HTMLElement>} */
  const lying = new Map();

  /** @param {Scene} scene @param {Ring} ring */
  function drawTrick(scene, { middle, angle, shape }) {
    const { view, cards } = scene;
    const plays = view.table.trick ?? [];
    const keys = plays.map(({ seat, card }) => `${seat} ${card}`);
    for (const [key, card] of lying) {
      if (keys.includes(key)) continue;
      card.remove();
      lying.delete(key);
    }
    // How far out the cards lie, in card widths and heights.
    const across = view.players <= 4 ? 0.68 : 0.16 * view.players;
    const down = view.players <= 4 ? 0.5 : 0.1 * view.players + 0.1;
    const fitting = Math.min(
      (middle.width + 8) / (2 * across + 1),
      ((middle.height - 12) / (2 * down + 1)) * cards.aspect,
    );
    const width = Math.max(NARROWEST, Math.min(WIDEST[shape], fitting));
    const height = width / cards.aspect;
    // They spread further in whichever direction has room to spare.
    const wide = Math.min(
      across * (view.players > 4 ? 1.9 : 1.25),
      Math.max(across, (middle.width / width - 1.4) / 2),
    );
    const deep = Math.min(
      down * (view.players > 4 ? 1.6 : 1.1),
      Math.max(down, (middle.height / height - 1.3) / 2),
    );
    setVars(trick, { "--card-width": `${width}px` });
    for (const part of [trick, widow]) setVars(part, { left: `${middle.x}px`, top: `${middle.y}px` });

    plays.forEach(({ seat, card }, order) => {
      const drawn = lying.get(keys[order]) ?? cards.face(card);
      lying.set(keys[order], drawn);
      if (!drawn.isConnected) trick.append(drawn);
      markTrump(drawn, card, scene);
      const [x, y] = [Math.cos(angle(seat)), Math.sin(angle(seat))];
      drawn.ariaLabel = `${nameOf(scene, seat)}: ${cards.name(card)}`;
      drawn.dataset.seat = String(seat);
      drawn.classList.toggle("winning", plays.length > 1 && view.table.winning === seat);
      drawn.classList.toggle("led", order === 0);
      const askew = ((seat * 3 + card.charCodeAt(0)) % 7) - 3;
      // A card lies under those below and to the right of it, so that every corner index shows.
      setVars(drawn, {
        transform: `translate(-50%, -50%) translate(${x * wide * width}px, ${y * deep * height}px) rotate(${askew}deg)`,
        "z-index": Math.round(20 + 9 * x + 7 * y),
      });
    });
  }

  /** @param {Scene} scene */
  function drawWidow({ view, cards }) {
    const { table } = view;
    const size = table.trump || table.trick?.length ? 0 : (table.widow ?? 0);
    /** @type {string[]} */
    const up = size ? (table.widow_up ?? []) : [];
    if (widow.dataset.drawn === `${size} ${up}`) return;
    widow.dataset.drawn = `${size} ${up}`;
    const down = Array.from({ length: size - up.length }, cards.back);
    fill(
      widow,
      size > 0 && [h("span.card-row", null, down, up.map(cards.face)), h("span.caption", null, "Widow")],
    );
  }

  /** @param {Scene} scene */
  function drawTurnUp({ view, cards }) {
    const card = view.table.turn_up_taken ? "" : (view.table.turn_up ?? "");
    const before = turnUp.dataset.drawn;
    if (before === card) return;
    turnUp.dataset.drawn = card;
    if (!card) return fill(turnUp);
    const face = cards.face(card);
    const stock = "turn_up_taken" in view.table ? null : cards.back();
    fill(turnUp, h("span.stock", null, stock, face), h("span.caption", null, "Turn-up"));
    if (before) flyIn(face, stock?.getBoundingClientRect(), { scale: 1.8, ms: 450 });
  }

  return {
    element,
    draw(scene, ring) {
      drawTrick(scene, ring);
      drawWidow(scene);
      widow.hidden = ring.middle.height < WIDOW_ROOM;
      drawTurnUp(scene);
    },
  };
}
