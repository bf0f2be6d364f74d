// What seats and sides are called, from where the player sits.

import { listing } from "../shared/words.js";

/** @import {Scene} from "./types.js" */

/** @param {Scene} scene @param {number} seat */
export function nameOf({ view, seats }, seat) {
  return seat === view.seat ? "You" : (seats[seat]?.name ?? `Seat ${seat + 1}`);
}

/** "You and Cora" @param {Scene} scene @param {number[]} side */
export function sideName(scene, side) {
  const inOrder = [...side].sort((a, b) => Number(b === scene.view.seat) - Number(a === scene.view.seat));
  return listing(inOrder.map((seat) => nameOf(scene, seat)));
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

/** "You win", "Bert wins" @param {Scene} scene @param {number[]} seats @param {string} verb */
export function theyDo(scene, seats, verb) {
  return `${sideName(scene, seats)} ${verb}${seats.length > 1 || seats[0] === scene.view.seat ? "" : "s"}`;
}
