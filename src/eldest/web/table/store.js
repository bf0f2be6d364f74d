// All that the page knows about a live table, and the one pure function that changes it.

/** @import {State} from "./types.js" */

/**
 * @typedef {object} Store
 * @property {State | null} latest the newest state, which may be ahead of what is shown
 * @property {State[]} queue states that wait to be shown, at the player's pace
 * @property {State | null} showing the state that is being brought onto the table
 * @property {State | null} shown
 * @property {boolean | null} connected null until it is known
 * @property {Pending | null} pending
 * @property {number} tried the last version at which a move was chosen
 * @property {number | null} skipping the deal whose moves are not worth watching
 */

/** Moves that were chosen together and are not yet made. The first is sent at `version`. @typedef {{version: number, moves: string[]}} Pending */

/**
 * @typedef {{type: "arrived", state: State} | {type: "connection", connected: boolean}
 *   | {type: "showing"} | {type: "shown"} | {type: "skip"}
 *   | {type: "chose", version: number, moves: string[]} | {type: "refused", version: number}} Action
 */

/** A page that is further behind than this many states skips to the newest. */
export const LONGEST_QUEUE = 400;

/** @type {Store} */
export const EMPTY = {
  latest: null,
  queue: [],
  showing: null,
  shown: null,
  connected: null,
  pending: null,
  tried: -1,
  skipping: null,
};

/**
 * @param {Store} store
 * @param {Action} action
 * @returns {Store} the same object, if nothing has changed
 */
export function reduce(store, action) {
  const { latest, queue, pending, shown } = store;
  switch (action.type) {
    case "arrived":
      // Answers and pushes can cross.
      return latest && action.state.revision < latest.revision ? store : arrive(store, action.state);
    case "connection":
      return action.connected === store.connected ? store : { ...store, connected: action.connected };
    case "showing":
      return store.showing || !queue.length ? store : { ...store, showing: queue[0], queue: queue.slice(1) };
    case "shown":
      return store.showing ? { ...store, showing: null, shown: store.showing } : store;
    case "skip":
      return shown ? { ...store, skipping: shown.deal_number, queue: skip(queue, shown.deal_number) } : store;
    case "chose": {
      const { version, moves } = action;
      if (pending || !moves.length || version !== latest?.version) return store;
      return { ...store, pending: { version, moves }, tried: version };
    }
    case "refused":
      return pending?.version === action.version ? { ...store, pending: null } : store;
  }
}

/** @param {Store} store @param {State} state @returns {Store} */
function arrive(store, state) {
  const undone = store.latest !== null && state.taken_back !== store.latest.taken_back;
  const skipping = undone ? null : store.skipping;
  const waiting = undone || store.queue.length >= LONGEST_QUEUE ? [] : store.queue;
  const queue = skip([...waiting.filter(({ version }) => version !== state.version), state], skipping);
  return { ...store, latest: state, queue, skipping, pending: undone ? null : stillToSend(store, state) };
}

/** Of a skipped deal, only the newest state is shown. @param {State[]} queue @param {number | null} deal */
const skip = (queue, deal) =>
  queue.filter((state, place) => state.deal_number !== deal || place === queue.length - 1);

/**
 * Any later state settles the move that was sent, whether it came as the answer or was pushed. The rest follow
 * only while they belong to the same turn.
 * @param {Store} store
 * @param {State} state
 * @returns {Pending | null}
 */
function stillToSend({ pending, latest }, state) {
  if (!pending || state.version === pending.version) return pending;
  const moves = pending.moves.slice(1);
  const sameTurn = state.version === pending.version + 1 && state.deal_number === latest?.deal_number;
  return sameTurn && state.legal_moves.includes(moves[0]) ? { version: state.version, moves } : null;
}

/** The state in which the player may choose now, if the table has caught up with one. @param {Store} store */
export function turnToOffer({ shown, showing, queue, pending }) {
  return !showing && !queue.length && !pending && shown?.view && shown.legal_moves.length ? shown : null;
}

/**
 * What lies between the state on the table and the next.
 * @param {State | null} before
 * @param {State} state
 * @returns {"lobby" | "sit" | "seats" | "undo" | "move" | "deal"}
 */
export function stepBetween(before, state) {
  if (!state.view) return "lobby";
  if (!before?.view) return "sit";
  if (state.version === before.version || before.over) return "seats";
  if (state.deal_number !== before.deal_number || state.over) return "deal";
  return state.taken_back === before.taken_back ? "move" : "undo";
}
