// What seats and sides are called, from where the player sits.

import { render, t } from "../shared/messages.js";

/** @import {Scene} from "./types.js" */

/** @param {Scene} scene @param {number} seat */
export function nameOf({ view, seats }, seat) {
  return seat === view.seat ? t("table-you") : (seats[seat]?.name ?? t("table-seat", { number: seat + 1 }));
}

/** "You and Cora" @param {Scene} scene @param {number[]} side */
export function sideName(scene, side) {
  const inOrder = [...side].sort((a, b) => Number(b === scene.view.seat) - Number(a === scene.view.seat));
  return render(inOrder.map((seat) => nameOf(scene, seat)));
}

/** The subject of a sentence, as the arguments that its verb must agree with. @param {Scene} scene @param {number[]} seats */
export function who(scene, seats) {
  const [one, several] = seats.includes(scene.view.seat ?? -1) ? ["you", "yours"] : ["one", "many"];
  return { name: sideName(scene, seats), who: seats.length > 1 ? several : one };
}

/** The sides, with the nearest first. @param {Scene} scene */
export function sidesInOrder({ view, bottom }) {
  const nearest = view.sides.findIndex((side) => side.includes(bottom));
  return [...view.sides.slice(nearest), ...view.sides.slice(0, nearest)];
}

/** A seat's side, counted from the nearest: it picks the colour. @param {Scene} scene @param {number} seat */
export const colourOf = (scene, seat) => sidesInOrder(scene).findIndex((side) => side.includes(seat));

/** A seat's place in `view.sides`, and so in the facts that go by side. @param {Scene} scene @param {number} seat */
export const sideOf = ({ view }, seat) => view.sides.findIndex((side) => side.includes(seat));
