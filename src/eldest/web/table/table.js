// A live table. States queue up as the server sends them, and are shown one by one at the player's pace.

import { complain, toast } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { siteHeader } from "../shared/header.js";
import { forgetSeat, tokenFor } from "../shared/seats.js";
import { recall, remember } from "../shared/storage.js";
import { addTools } from "./bar.js";
import { showDeal, showMove } from "./dealer.js";
import { showResult } from "./dialogs/result.js";
import { createFelt } from "./felt.js";
import { useArrowKeys } from "./keys.js";
import { linkTo } from "./link.js";
import { pause } from "./motion.js";
import { nameOf } from "./people.js";
import { firstAnswer, loadPlugins, plugins } from "./plugins.js";
import { narrate } from "./speech.js";
import { clearDesk, offerTurn } from "./turn.js";

/** @import {Desk, Finished, State, View} from "./types.js" */
/** @import {Felt} from "./felt.js" */

/** A page that is further behind than this many states skips to the newest. */
const LONGEST_QUEUE = 400;

/**
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<void>} settles when the table is left, or fails when the server will not have us
 */
export async function openTable(id, signal) {
  await loadPlugins();
  if (signal.aborted) return;
  return new Promise((left, refused) => {
    signal.addEventListener("abort", () => left());
    new Table(id, signal, refused);
  });
}

/**
 * Events, each a CustomEvent: "state" (a state has arrived), "message" (any other push, such as chat),
 * "connection" (true or false), "ready" (the felt exists), "shown" (a state is on the table),
 * "turn" (with the Desk: the player is to choose), "result" (with the finished deal, as its dialog opens).
 */
export class Table extends EventTarget {
  /** The newest state, which may be ahead of what is shown. */
  state = /** @type {State} */ (/** @type {unknown} */ (null));
  /** It exists from the "ready" event on. */
  felt = /** @type {Felt} */ (/** @type {unknown} */ (null));
  /** @type {State | null} */
  shown = null;
  /** The player's choices, while it is their turn. @type {Desk | null} */
  desk = null;

  /** @type {State[]} */
  #queue = [];
  #showing = false;
  #sending = false;
  /** The version whose turn has been offered, and the last at which a move was sent. */
  #offered = -1;
  #tried = -1;
  #link;
  #fail;
  #voice = h("div.unseen", { role: "log", "aria-live": "polite" });
  #offline = h("p.offline", { role: "status", hidden: true }, "The connection is lost. Trying again…");

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   * @param {(error: Error) => void} fail
   */
  constructor(id, signal, fail) {
    super();
    this.id = id;
    this.signal = signal;
    this.token = tokenFor(id);
    this.#fail = fail;
    this.element = h("main.table-page", { "data-table": id }, h("p.arriving", null, "Finding your table…"));
    fill(document.body, this.element, this.#offline, this.#voice);
    this.#link = linkTo(id, this.token, {
      onState: (state) => this.#arrive(state),
      onMessage: (message) => this.#tell("message", message),
      onConnection: (connected) => {
        this.#offline.hidden = connected;
        this.#tell("connection", connected);
      },
      onEnd: ({ code, detail }) => {
        forgetSeat(id);
        if (code !== "token" || !this.token) return fail(new Error(detail));
        this.reopen();
        setTimeout(() => toast("That seat is no longer yours, so you are watching."), 500);
      },
    });
    signal.addEventListener("abort", this.#link.close);
    for (const plugin of plugins) plugin.attach?.(this);
  }

  /**
   * A request in the seat's name, such as `request("/chat", {body: {text}})`.
   * @param {string} path
   * @param {{method?: string, body?: unknown}} [how]
   */
  request(path, how) {
    return this.#link.request(path, how);
  }

  /** Start afresh, as after taking a seat. */
  reopen() {
    dispatchEvent(new HashChangeEvent("hashchange"));
  }

  /** Say something to a screen reader. @param {string} text */
  announce(text) {
    if (!text) return;
    this.#voice.append(h("p", null, text));
    if (this.#voice.children.length > 12) this.#voice.firstElementChild?.remove();
  }

  /** @param {string} type @param {unknown} [detail] */
  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** @param {State} state */
  #arrive(state) {
    if (this.signal.aborted) return;
    const undone = this.state && state.taken_back !== this.state.taken_back;
    this.state = state;
    if (undone || this.#queue.length > LONGEST_QUEUE) this.#queue = [];
    if (this.#queue.at(-1)?.version === state.version) this.#queue.pop();
    this.#queue.push(state);
    this.#tell("state", state);
    this.#run();
  }

  async #run() {
    if (this.#showing) return;
    this.#showing = true;
    try {
      for (let state = this.#queue.shift(); state && !this.signal.aborted; state = this.#queue.shift()) {
        await this.#show(state);
        this.shown = state;
        this.#tell("shown", state);
        if (state.view && state.turn !== null && state.turn !== state.seat) {
          this.felt.prompt(waitingFor(this.felt.scene(), state.turn));
        }
      }
    } catch (error) {
      this.#link.close();
      this.#fail(/** @type {Error} */ (error));
      return reportError(error);
    }
    this.#showing = false;
    if (!this.signal.aborted) this.#offer();
  }

  /** @param {State} state */
  async #show(state) {
    const { view, seats } = state;
    if (!view) return this.#showLobby(state);
    const before = this.shown?.view ? this.shown : null;
    if (!before) return this.#sitDown(state, view);
    const { felt } = this;
    if (state.version === before.version || before.over) {
      if (JSON.stringify(seats) !== JSON.stringify(before.seats)) felt.draw({ view, seats });
      return;
    }

    this.#withdraw();
    const told = felt.scene().view.history.length;
    if (state.taken_back !== before.taken_back && state.deal_number === before.deal_number) {
      felt.draw({ view, seats });
      this.announce("A move is taken back.");
    } else if (state.deal_number === before.deal_number && state.over === before.over) {
      await showMove(felt, view, seats);
      this.announce(narrate(felt.scene(), told));
    } else {
      await this.#endDeal(state, before.deal_number, told);
      if (!state.over) await this.#beginDeal(state, view);
    }
  }

  /** @param {State} state */
  #showLobby(state) {
    document.title = `${state.title} · Eldest`;
    const waiting = () => [
      siteHeader(),
      h("div.page", null, h("h1", null, state.title), h("p", null, "Play starts when every seat is taken.")),
    ];
    const lobby = firstAnswer((plugin) => plugin.lobby?.(this, state)) ?? waiting();
    if (lobby !== this.element.firstChild) fill(this.element, lobby);
  }

  /** @param {State} state @param {View} view */
  async #sitDown(state, view) {
    this.felt = await createFelt(state.game);
    if (this.signal.aborted) return;
    document.title = `${state.title} · Eldest`;
    this.element.classList.add("seated");
    fill(this.element, this.felt.element);
    this.felt.element.addEventListener("refused", (event) =>
      this.#explain(/** @type {CustomEvent} */ (event).detail),
    );
    addTools(this);
    useArrowKeys(this.felt);
    this.#tell("ready");

    // A result that was never read is still waiting after a reload.
    const read = recall("read", { id: "", deal: 0 });
    const unread = read.id === this.id && read.deal < state.deal_number;
    if (state.over || unread) await this.#endDeal(state, state.deal_number - (state.over ? 0 : 1));
    if (!state.over) await this.#beginDeal(state, view);
  }

  /** @param {State} state @param {View} view */
  async #beginDeal(state, view) {
    if (this.signal.aborted) return;
    remember("read", { id: this.id, deal: state.deal_number });
    await showDeal(this.felt, view, state.seats);
    this.announce(`Deal ${state.deal_number}. ${nameOf(this.felt.scene(), view.dealer)} dealt.`);
  }

  /**
   * @param {State} state
   * @param {number} number
   * @param {number} [told] how much of its history has been shown, if any
   */
  async #endDeal(state, number, told) {
    const { felt } = this;
    const finished = await this.#fetchDeal(number);
    if (!finished) return;
    if (told === undefined) felt.draw({ view: finished.view, seats: state.seats });
    else {
      await showMove(felt, finished.view, state.seats);
      this.announce(narrate(felt.scene(), told));
      await pause(500);
    }
    if (this.signal.aborted) return;
    const read = showResult(this, finished);
    this.element.dataset.awaiting = finished.view.over ? "nothing" : "reading";
    this.#tell("result", finished);
    if (finished.view.over) return;
    await read;
    this.#withdraw();
  }

  /** @param {number} number @returns {Promise<Finished | null>} null only if the table is left meanwhile */
  async #fetchDeal(number) {
    while (!this.signal.aborted) {
      try {
        return await this.request(`/deals/${number}`);
      } catch (error) {
        const status = /** @type {{status?: number}} */ (error).status ?? 400;
        if (status >= 400 && status < 429) throw error;
        await new Promise((again) => setTimeout(again, 1500));
      }
    }
    return null;
  }

  #withdraw() {
    this.desk = null;
    this.#offered = -1;
    delete this.element.dataset.awaiting;
    clearDesk(this.felt);
  }

  #offer() {
    const state = this.shown;
    if (this.#showing || this.#sending || !state?.view || !state.legal_moves.length) return;
    if (this.#offered === state.version) return;
    this.#offered = state.version;
    /** @param {boolean} sending */
    const onSending = (sending) => {
      this.#sending = sending;
      this.#tried = state.version;
      if (sending) this.#withdraw();
      else this.#offer();
    };
    // A forced move that has failed once is left to the player, or it would be tried without end.
    this.desk = offerTurn(this, this.felt, state, onSending, this.#tried !== state.version);
    if (!this.desk) return;
    this.element.dataset.awaiting = state.view.phase;
    this.element.dataset.version = String(state.version);
    this.announce(`Your turn to ${state.view.task}.`);
    this.#tell("turn", this.desk);
  }

  /** @param {string} card */
  #explain(card) {
    const state = this.shown;
    if (!state?.view || state.seat === null) return;
    if (!card) complain("Your cards stay face down for now.");
    else if (this.desk) complain(state.refusals[card] ?? `It is your turn to ${state.view.task}.`);
    else if (state.turn !== null && state.turn !== state.seat) {
      complain(`It is ${nameOf(this.felt.scene(), state.turn)}’s turn.`);
    }
  }
}

/** @param {import("./types.js").Scene} scene @param {number} turn */
function waitingFor(scene, turn) {
  const { seat, hand, hand_sizes } = scene.view;
  const blind = seat !== null && hand.length < hand_sizes[seat];
  return `${nameOf(scene, turn)}’s turn${blind ? ". You may not look at your cards yet." : ""}`;
}
