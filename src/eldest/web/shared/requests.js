// Requests that see themselves through: they show at once, are sent again by themselves, and take effect once.

import { ApiError, api } from "./api.js";
import { beginWaiting } from "./waiting.js";

/**
 * @typedef {object} Persistence
 * @property {AbortSignal} [signal] gives the request up. It then never settles, so a late answer does nothing.
 * @property {number} [patience] how long the first try may take, in ms; each later one gets twice as long
 * @property {boolean} [quiet] shows nothing, for a caller that shows it in its own way
 * @property {HTMLElement | null} [button] shown as busy; by default the one that has just been pressed
 * @property {(error: ApiError) => void} [onRetry] a try has failed, and another will follow
 */
/** @typedef {import("./api.js").Request & Persistence} Sending */

const FIRST_TRY_MS = 4_000;
const LONGEST_TRY_MS = 30_000;
const LONGEST_PAUSE_MS = 4_000;
/** A fault of the server's own, or a limit, that is still there after this many tries is a refusal. */
const DOUBTFUL_TRIES = 3;

/** A secret by which the server knows a request that it has seen. `randomUUID` would need HTTPS. */
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {unknown} error @param {number} tries @returns {error is ApiError} */
function mayPass(error, tries) {
  if (!(error instanceof ApiError)) return false;
  if ([0, 408, 502, 503, 504].includes(error.status)) return true;
  return [429, 500].includes(error.status) && tries < DOUBTFUL_TRIES;
}

/** Until the time is up, or the network is back. @param {number} ms @returns {Promise<void>} */
function pause(ms) {
  return new Promise((done) => {
    const wake = () => {
      clearTimeout(timer);
      removeEventListener("online", wake);
      done();
    };
    const timer = setTimeout(wake, ms);
    addEventListener("online", wake);
  });
}

/**
 * Try until there is an answer or a refusal.
 * @template T
 * @param {(timeout: number) => Promise<T>} attempt
 * @param {Persistence} [how]
 * @returns {Promise<T>}
 */
export async function persist(attempt, { signal, patience = FIRST_TRY_MS, quiet, button, onRetry } = {}) {
  const waiting = quiet || signal?.aborted ? null : beginWaiting(button);
  const end = () => waiting?.end();
  signal?.addEventListener("abort", end);
  try {
    for (let tries = 1; !signal?.aborted; tries++) {
      try {
        const timeout = Math.max(patience, Math.min(LONGEST_TRY_MS, patience * 2 ** (tries - 1)));
        const answer = await attempt(timeout);
        if (!signal?.aborted) return answer;
      } catch (error) {
        if (signal?.aborted) break;
        if (!mayPass(error, tries)) throw error;
        waiting?.failed(error.message);
        onRetry?.(error);
        await pause(Math.min(LONGEST_PAUSE_MS, 200 * 2 ** tries) * (0.75 + Math.random() / 2));
      }
    }
  } finally {
    signal?.removeEventListener("abort", end);
    end();
  }
  return new Promise(() => {});
}

/**
 * `api`, until the server has answered. It fails only if the server refuses.
 * @param {string} path
 * @param {Sending} [how]
 * @returns {Promise<any>}
 */
export function send(path, how = {}) {
  const { method, token, signal, key = newKey() } = how;
  // The same key must bring the same request, whatever the caller does with its object meanwhile.
  const body = how.body === undefined ? undefined : JSON.parse(JSON.stringify(how.body));
  return persist((timeout) => api(path, { method, body, token, signal, key, timeout }), how);
}

/**
 * A `send` for a question that is asked again and again. Each call gives up the one before, which never settles.
 * @param {(path: string, how: Sending) => Promise<any>} [ask] in place of `send`
 */
export function latest(ask = send) {
  let asking = new AbortController();
  /** @param {string} path @param {Sending} [how] */
  function query(path, how = {}) {
    asking.abort();
    const mine = new AbortController();
    asking = mine;
    if (how.signal?.aborted) mine.abort();
    how.signal?.addEventListener("abort", () => mine.abort(), { signal: mine.signal });
    // What was pressed, such as a card to be counted, has had its effect and may be pressed again.
    return ask(path, { button: null, ...how, signal: mine.signal });
  }
  return Object.assign(query, { cancel: () => asking.abort() });
}
