// The seats that this browser holds.

import { recall, remember } from "./storage.js";

/** The most that the server will summarise at once. */
const MOST = 50;

/** @returns {{id: string, token: string}[]} the latest first */
export function mySeats() {
  return recall("seats", []);
}

/** @param {string} id */
export function tokenFor(id) {
  return mySeats().find((seat) => seat.id === id)?.token ?? null;
}

/**
 * @param {string} id
 * @param {string} token
 */
export function keepSeat(id, token) {
  remember("seats", [{ id, token }, ...mySeats().filter((seat) => seat.id !== id)].slice(0, MOST));
}

/** @param {string} id */
export function forgetSeat(id) {
  remember(
    "seats",
    mySeats().filter((seat) => seat.id !== id),
  );
}
