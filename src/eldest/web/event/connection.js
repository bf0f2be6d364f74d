// One event: its latest state, and the requests that change it.

import { api } from "../shared/api.js";
import { follow } from "../shared/live.js";
import { say } from "../shared/messages.js";
import { send } from "../shared/requests.js";
import { shelve, unshelve } from "./shelf.js";

/** @import {State} from "./types.js" */

const POLL_MS = 10_000;

export class Connection {
  /** @type {State | null} */
  #state = null;
  #socket = { close() {} };
  #closed = new AbortController();
  #receivedAt = 0;
  #polled = false;
  #settled = () => {};
  /** @type {string | null} */
  token = null;
  offline = false;
  /** Why the server will not show this event. */
  gone = "";
  /** Why the link's token was of no use. The event is still shown. */
  badLink = "";
  onChange = () => {};

  /**
   * @param {string} id
   * @param {(string | null)[]} tokens to try in turn, so that a link that was cut short does no harm
   * @param {string | null} tableToken
   */
  constructor(id, tokens, tableToken) {
    this.id = id;
    this.tableToken = tableToken;
    this.path = `/api/events/${encodeURIComponent(id)}`;
    this.#follow(tokens.filter(Boolean));
    const timer = setInterval(() => this.offline && this.#poll(), POLL_MS);
    this.#closed.signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** A crowded room can use up its share of sockets, and some networks allow none. */
  async #poll() {
    const state = await api(this.path, { token: this.token, signal: this.#closed.signal }).catch(() => null);
    this.#polled = state !== null;
    if (state) this.#take(state);
    else this.onChange();
  }

  /** Whether what is shown may be out of date. */
  get cutOff() {
    return this.offline && !this.#polled;
  }

  /** @param {(string | null)[]} tokens */
  #follow([token = null, ...others]) {
    this.token = token;
    this.#socket = follow(`${this.path}/live`, {
      token,
      onMessage: (message) => this.#take(message.state),
      onConnection: (connected) => {
        this.offline = !connected;
        this.#polled = false;
        this.onChange();
      },
      onEnd: (refusal) => {
        if (refusal.code === "token" && token) {
          this.badLink = say(refusal, "detail");
          this.#follow(others);
          return;
        }
        this.gone = say(refusal, "detail");
        unshelve(this.id);
        this.onChange();
      },
    });
  }

  /** @param {State} state */
  #take(state) {
    const old = this.#state;
    if (old && state.revision < old.revision) return;
    this.#state = state;
    this.#receivedAt = Date.now();
    if (state.organiser) this.badLink = "";
    if (old?.title !== state.title) {
      shelve(this.id, {
        title: state.title,
        ...(state.organiser && this.token ? { token: this.token } : {}),
      });
    }
    if (!old) this.#settled();
    this.onChange();
  }

  /** @param {() => void} then called once the first state has come */
  whenSettled(then) {
    this.#settled = then;
  }

  get loaded() {
    return this.#state !== null;
  }

  get state() {
    return /** @type {State} */ (this.#state);
  }

  /** On the round's clock, if there is one. */
  get secondsLeft() {
    const clock = this.#state?.clock;
    if (!clock) return null;
    return Math.max(0, clock.seconds_left - (clock.running ? (Date.now() - this.#receivedAt) / 1000 : 0));
  }

  /** @param {number} entrant */
  name = (entrant) => this.state.entrants[entrant].name;

  /** @param {string} method @param {string} path @param {unknown} [body] */
  ask(method, path, body) {
    return send(this.path + path, { method, body, token: this.token, signal: this.#closed.signal });
  }

  /** @param {string} method @param {string} path @param {unknown} [body] */
  async change(method, path, body) {
    this.#take(await this.ask(method, path, body));
  }

  /** The address of one of its views on this page. @param {Record<string, string | number>} more */
  href(more) {
    const link = new URLSearchParams({
      event: this.id,
      ...(this.tableToken ? { table: this.tableToken } : {}),
    });
    for (const [name, value] of Object.entries(more)) link.set(name, String(value));
    return `#${link}`;
  }

  close() {
    this.#socket.close();
    this.#closed.abort();
    this.onChange = () => {};
  }
}
