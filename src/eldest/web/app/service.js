// The service, run by this device. What an order changes is stored before anyone hears of it.
//
// Each tab has a worker of its own. The store refuses a change to a document that another tab has changed,
// and the order is then carried out again on what is there now.

import { t } from "../shared/messages.js";
import { canRun, Engine, EngineDied } from "./engine.js";
import { keepForOffline } from "./offline.js";
import { showLoading, showTrouble } from "./status.js";
import { openStore } from "./store.js";

/**
 * @typedef {{status: number, headers: Record<string, string>, body: string}} Answer
 * @typedef {{socket: number, text: string, close?: number}} Push
 * @typedef {{needs?: string, answer: Answer | null, pushes: Push[], writes: import("./store.js").Write[],
 *   due: number | null}} Outcome
 */

const MOST_DEATHS = 3;
const FULL_DISK_RETRY_MS = 3000;

/** Why an order was not carried out. Only a 503 is worth sending again at once. */
export class Trouble extends Error {
  /** @param {string} message @param {number} status @param {string} code */
  constructor(message, status, code) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/** Who hears the pushes, by socket. @type {Map<number, {hear: (push: Push) => void, lose: () => void}>} */
export const listeners = new Map();

const otherTabs = new BroadcastChannel("eldest");
/** @type {Engine | null} */
let engine = null;
/** Set when starting the engine again would be of no use. @type {Trouble | null} */
let hopeless = null;
let deaths = 0;
/** What the worker takes each document's revision to be. @type {Map<string, number>} */
let revisions = new Map();
/** Whether the store may differ from that. */
let inDoubt = true;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let dueTimer = 0;
let unaskedIsWaiting = false;
let askedToPersist = false;

/** @param {boolean} tooOld */
function giveUp(tooOld) {
  hopeless = tooOld
    ? new Trouble(t("app-too-old"), 501, "too_old")
    : new Trouble(t("app-broken"), 501, "broken");
  showLoading(null);
  showTrouble("engine", hopeless.message, { reload: !tooOld });
  keepForOffline();
}

/** @param {EngineDied} death */
function mourn(death) {
  console.warn(death.message);
  engine = null;
  revisions = new Map();
  inDoubt = true;
  clearTimeout(dueTimer);
  if (death.tooOld || ++deaths >= MOST_DEATHS) giveUp(death.tooOld);
  else {
    showTrouble("engine", t("app-restarting"));
    start();
  }
  for (const listener of [...listeners.values()]) listener.lose();
}

export function start() {
  if (engine || hopeless) return;
  if (!canRun()) return giveUp(true);
  engine = new Engine((progress) => {
    showLoading(progress);
    if (progress.type === "fetched") keepForOffline();
  }, mourn);
  engine.ready.then(
    () => {
      showLoading(null);
      showTrouble("engine", null);
    },
    () => {},
  );
}

/** The documents that are not as the worker knows them, and whether each is there at all. */
async function changes() {
  if (!inDoubt) return {};
  inDoubt = false;
  const known = revisions;
  revisions = await (await openStore()).revisions();
  const ids = [...known.keys(), ...revisions.keys()].filter((id) => known.get(id) !== revisions.get(id));
  return Object.fromEntries(ids.map((id) => [id, revisions.has(id)]));
}

/** @param {Outcome["writes"]} writes @returns {Promise<boolean>} false if another tab came first */
async function commit(writes) {
  const store = await openStore();
  // The worker has made these changes. Should they not be stored, it is told to read the documents again.
  for (const { id } of writes) revisions.set(id, Number.NaN);
  if (!(await store.commit(writes))) return false;
  for (const { id, after, entries } of writes) {
    if (entries) revisions.set(id, (after ?? 0) + entries.length);
    else revisions.delete(id);
  }
  showTrouble("store", store.lasting ? null : t("app-nothing-kept"));
  otherTabs.postMessage("changed");
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
  return true;
}

/** @param {object} order @returns {Promise<Outcome>} */
async function carryOut(order) {
  start();
  const worker = engine;
  if (!worker) throw hopeless;
  await worker.ready;
  let loaded = null;
  for (;;) {
    /** @type {Outcome} */
    const outcome = await worker.perform({ ...order, loaded, changed: await changes() });
    loaded = outcome.needs ? await (await openStore()).read(outcome.needs) : null;
    if (loaded) continue;
    if (!outcome.needs && (!outcome.writes.length || (await commit(outcome.writes)))) return outcome;
    inDoubt = true;
  }
}

/** @param {unknown} error */
function explain(error) {
  if (error instanceof Trouble) return error;
  if (error instanceof EngineDied) return hopeless ?? new Trouble(t("app-restarting"), 503, "restarting");
  inDoubt = true;
  console.warn(error);
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  showTrouble("store", full ? t("app-disk-full") : t("app-store-failed"));
  return new Trouble(t("app-not-saved"), 507, "not_stored");
}

/**
 * Carry out one of `eldest.browser`'s orders, after those before it. It fails only with a `Trouble`.
 * @param {object} order
 */
export function perform(order) {
  const done = queue.then(() => carryOut(order)).then(announce, (error) => Promise.reject(explain(error)));
  queue = done.catch(() => {});
  return done;
}

/** @param {Outcome} outcome */
function announce({ answer, pushes, writes, due }) {
  if (writes.length) deaths = 0;
  for (const push of pushes) listeners.get(push.socket)?.hear(push);
  clearTimeout(dueTimer);
  if (due !== null) dueTimer = setTimeout(unasked, due * 1000 - Date.now(), "due");
  return answer;
}

/** Only one waits at a time, so that a player's request is never behind more than one bot's move. @param {"due" | "look"} what */
function unasked(what) {
  if (unaskedIsWaiting) return;
  unaskedIsWaiting = true;
  queue = queue.then(() => {
    unaskedIsWaiting = false;
  });
  perform({ do: what }).catch((trouble) => {
    clearTimeout(dueTimer);
    if (trouble.status === 507) dueTimer = setTimeout(unasked, FULL_DISK_RETRY_MS, what);
  });
}

function lookAgain() {
  inDoubt = true;
  // A hidden tab leaves the bots' moves to the one in sight.
  if (engine?.started && !document.hidden) unasked("look");
}

/** After changing the store without the service. */
export function storeChanged() {
  otherTabs.postMessage("changed");
  lookAgain();
}

otherTabs.onmessage = lookAgain;
document.addEventListener("visibilitychange", lookAgain);
