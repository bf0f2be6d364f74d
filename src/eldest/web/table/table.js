// A live table: joins the store to the server, to the felt and to the player, and is what its parts see of it.

import { complain, holdToast, releaseToast } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { say, t } from "../shared/messages.js";
import { forgetSeat, tokenFor } from "../shared/seats.js";
import { keepAwake } from "./awake.js";
import { COMPANIONS } from "./companions.js";
import { linkTo } from "./link.js";
import { createNotices } from "./notices.js";
import { loadParts } from "./parts.js";
import { createPresenter } from "./presenter.js";
import { EMPTY, reduce } from "./store.js";
import { createTurns } from "./turn.js";

/** @import {Felt} from "./felt.js" */
/** @import {Action} from "./store.js" */
/** @import {Part, Request, State} from "./types.js" */

const SPOKEN_KEPT = 12;

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<void>} settles when the table is left, or fails when the server will not have us
 */
export async function openTable(id, signal) {
  const [companions, notices] = await Promise.all([loadParts(COMPANIONS), createNotices(signal)]);
  if (signal.aborted) return;
  return new Promise((left, fail) => {
    signal.addEventListener("abort", () => left());
    new Table({ id, signal, companions, notices, fail });
  });
}

/**
 * Events, each a CustomEvent: "state" (a state has arrived), "message" (any other push, such as chat),
 * "connection" (true or false), "ready" (the felt exists), "shown" (a state is on the table),
 * "turn" (with the Desk: the player is to choose), "withdrawn" (no longer),
 * "result" (with the finished deal, as its dialog opens).
 */
export class Table extends EventTarget {
  /** It exists from the "ready" event on. */
  felt = /** @type {Felt} */ (/** @type {unknown} */ (null));

  #store = EMPTY;
  #voice = h("div.unseen", { role: "log", "aria-live": "polite" });
  #link;
  #turns;
  #present;
  #fail;

  /**
   * @param {{id: string, signal: AbortSignal, companions: Part[], fail: (error: Error) => void,
   *   notices: Awaited<ReturnType<typeof createNotices>>}} context
   */
  constructor({ id, signal, companions, notices, fail }) {
    super();
    this.id = id;
    this.signal = signal;
    this.token = tokenFor(id);
    this.companions = companions;
    /** Show a notice where it covers nothing, replace it, or with no content take it away. */
    this.notify = notices.notify;
    this.element = h("main.table-page", { "data-table": id }, h("p.arriving", null, t("table-finding")));
    this.#fail = fail;
    fill(document.body, notices.element, this.element, this.#voice);

    const dispatch = (/** @type {Action} */ action) => this.#dispatch(action);
    const tell = (/** @type {string} */ type, /** @type {unknown} */ detail) => this.#tell(type, detail);
    this.#link = linkTo({
      id,
      token: this.token,
      signal,
      dispatch,
      onMessage: (message) => tell("message", message),
      onRefusal: complain,
      onEnd: (refusal) => this.#end(refusal),
    });
    this.#turns = createTurns(this, { store: () => this.#store, dispatch, tell });
    this.#present = createPresenter(this, { withdraw: this.#turns.withdraw, tell });
    this.addEventListener("ready", () => this.felt.noticePlace.append(notices.element));
    this.addEventListener("shown", () => releaseToast(id), { once: true });
    keepAwake(this);
    for (const part of companions) part.attach?.(this);
  }

  /** The newest state, which may be ahead of what is shown. It exists from the first "state" event on. */
  get state() {
    return /** @type {State} */ (this.#store.latest);
  }

  get shown() {
    return this.#store.shown;
  }

  /** Whether a move is on its way to the server. */
  get sending() {
    return this.#store.pending !== null;
  }

  /** The player's choices, while it is their turn. */
  get desk() {
    return this.#turns.desk();
  }

  /** A request in the seat's name, such as `request("/chat", {body: {text}})`. @type {Request} */
  request = (path, how) => this.#link.request(path, how);

  /** Start afresh, as after taking a seat. */
  reopen() {
    dispatchEvent(new HashChangeEvent("hashchange"));
  }

  /** Say something to a screen reader. @param {string} text */
  announce(text) {
    if (!text) return;
    this.#voice.append(h("p", null, text));
    if (this.#voice.children.length > SPOKEN_KEPT) this.#voice.firstElementChild?.remove();
  }

  /** @param {string} type @param {unknown} [detail] */
  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** @param {Action} action */
  #dispatch(action) {
    if (this.signal.aborted) return;
    const before = this.#store;
    const store = reduce(before, action);
    if (store === before) return;
    this.#store = store;
    if (store.connected !== before.connected) {
      this.notify("offline", !store.connected && t("table-offline"), { tone: "bad" });
      this.#tell("connection", store.connected);
    }
    if (store.latest !== before.latest) this.#tell("state", store.latest);
    if (store.shown !== before.shown) this.#tell("shown", store.shown);
    this.#link.deliver(this.#store.pending);
    this.#turns.update();
    if (store.showing && !before.showing) this.#show(store.showing);
    else this.#dispatch({ type: "showing" });
  }

  /** @param {State} state */
  async #show(state) {
    const { shown, skipping } = this.#store;
    try {
      await this.#present(shown, state, shown?.deal_number === skipping);
      this.#dispatch({ type: "shown" });
    } catch (error) {
      this.#link.close();
      this.#fail(/** @type {Error} */ (error));
      reportError(error);
    }
  }

  /** @param {{code: string, detail: string}} refusal */
  #end(refusal) {
    forgetSeat(this.id, this.token);
    if (refusal.code !== "token" || !this.token) return this.#fail(new Error(say(refusal, "detail")));
    holdToast(this.id, t("table-seat-lost"));
    this.reopen();
  }
}
