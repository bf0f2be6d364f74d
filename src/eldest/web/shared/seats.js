// The seats that this browser holds. It may hold two at one table, as when a phone is lent.

import { keep, kept, unkeep } from "./kept.js";
import { recall, remember } from "./storage.js";

/**
 * @typedef {object} Seat
 * @property {string} id the table's
 * @property {string} token
 * @property {boolean} [company] whether other people are at the table
 * @property {boolean} [over] the match is finished, or the table is gone
 * @property {boolean} [followed] the seat at its rematch has been taken up
 * @property {number} [chatRead] the last message that was read
 * @property {number} [noticeRead] the last notice that was put away
 */

/** Only finished tables are ever dropped, and only beyond this many. */
const MOST_FINISHED = 100;
/** So that the cookie, which is slower to forget, does not bring them back. @type {Set<string>} */
const forgotten = new Set();

/** @returns {Seat[]} the latest first */
export const mySeats = () => recall("seats", []);

/** @param {Seat[]} seats */
function store(seats) {
  const dropped = seats.filter((seat) => seat.over).slice(MOST_FINISHED);
  remember(
    "seats",
    seats.filter((seat) => !dropped.includes(seat)),
  );
}

/** @param {string} id @param {string} token */
const isSeat = (id, token) => (/** @type {Seat} */ seat) => seat.id === id && seat.token === token;

/** The seat that this tab has chosen, or else the first that the browser took. @param {string} id */
export function tokenFor(id) {
  const tokens = mySeats().flatMap((seat) => (seat.id === id ? [seat.token] : []));
  const chosen = recall(`seat.${id}`, "", "tab");
  return tokens.includes(chosen) ? chosen : (tokens.at(-1) ?? null);
}

/** Play this seat in this tab. @param {string} id @param {string} token */
export const chooseSeat = (id, token) => remember(`seat.${id}`, token, "tab");

/**
 * Remember a seat, without giving up any other.
 * @param {string} id
 * @param {string} token
 * @param {Partial<Seat>} [facts]
 */
export function keepSeat(id, token, facts) {
  const seats = mySeats();
  if (seats.some(isSeat(id, token))) return facts && noteTable(id, facts);
  store([{ id, token, ...facts }, ...seats]);
  if (!seats.some((seat) => seat.id === id)) keep("table", id, token);
}

/** @param {string} id @param {Partial<Seat>} facts */
export function noteTable(id, facts) {
  const seats = mySeats();
  const noted = seats.map((seat) => (seat.id === id ? { ...seat, ...facts } : seat));
  if (JSON.stringify(noted) !== JSON.stringify(seats)) store(noted);
}

/** @param {string} id @param {string | null} [token] */
export function forgetSeat(id, token = tokenFor(id)) {
  if (!token) return;
  forgotten.add(id + token);
  store(mySeats().filter((seat) => !isSeat(id, token)(seat)));
  const other = tokenFor(id);
  if (other) keep("table", id, other);
  else unkeep("table", id);
}

/** Whether this page has just found the token to be of no use there. @param {string} id @param {string} token */
export const wasForgotten = (id, token) => forgotten.has(id + token);

/** Bring back what the browser has purged, and copy again any live seat among friends that the cookie lacks. */
export async function restoreSeats() {
  const copies = await kept("table");
  if (!copies) return;
  const seats = mySeats();
  const lost = copies.filter(({ id, token }) => !seats.some(isSeat(id, token)) && !wasForgotten(id, token));
  if (lost.length) store([...seats, ...lost]);
  for (const { id, token, company, over } of seats) {
    if (company && !over && !copies.some((copy) => copy.id === id)) keep("table", id, token);
  }
}
