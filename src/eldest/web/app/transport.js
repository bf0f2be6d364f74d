// The app's transport, which its build puts in the place of shared/transport.js.

import { pageFolder } from "../shared/site.js";
import { writtenAnswer } from "./answers.js";
import { keepForOffline } from "./offline.js";
import { listeners, perform, start } from "./service.js";
import { whileWaiting } from "./status.js";

/** @import {Trouble} from "./service.js" */

export const local = true;

/** @type {typeof import("../shared/transport.js").request} */
export async function request(path, { method, headers, body = "" }) {
  const found = method === "GET" && (await writtenAnswer(path).catch(() => null));
  if (found) return found;
  try {
    const answer = await whileWaiting(perform({ do: "request", method, path, headers, body }));
    return new Response(answer?.body || null, answer ?? {});
  } catch (error) {
    const { message, status, code } = /** @type {Trouble} */ (error);
    const refusal = JSON.stringify({ detail: message, code });
    return new Response(refusal, { status, headers: { "Content-Type": "application/json" } });
  }
}

let sockets = 0;

/** As much of a WebSocket as shared/live.js uses. */
class Socket {
  /** @type {number} */
  readyState = WebSocket.OPEN;
  /** @type {((event: any) => void) | null} */
  onopen = null;
  /** @type {((event: any) => void) | null} */
  onmessage = null;
  /** @type {((event: any) => void) | null} */
  onclose = null;
  #socket = ++sockets;
  #path;

  /** @param {string} path */
  constructor(path) {
    this.#path = path;
    listeners.set(this.#socket, {
      hear: ({ text, close }) => this.#hear(text, close),
      lose: () => this.#end(1006),
    });
    queueMicrotask(() => this.onopen?.({}));
  }

  /** @param {any} hello */
  send(hello) {
    const order = {
      do: "follow",
      socket: this.#socket,
      path: this.#path,
      token: JSON.parse(hello).token ?? null,
    };
    whileWaiting(perform(order)).catch((/** @type {Trouble} */ { message, status, code }) =>
      // 4404 tells the page that trying again is of no use.
      this.#hear(
        JSON.stringify({ type: "error", detail: message, code }),
        status === 501 ? 4404 : 4000 + status,
      ),
    );
  }

  /** @param {string} data @param {number} [close] */
  #hear(data, close) {
    this.onmessage?.({ data });
    if (close) this.#end(close);
  }

  /** @param {number} code */
  #end(code) {
    this.readyState = WebSocket.CLOSED;
    if (listeners.delete(this.#socket)) this.onclose?.({ code });
  }

  close() {
    this.readyState = WebSocket.CLOSED;
    if (listeners.delete(this.#socket)) perform({ do: "unfollow", socket: this.#socket }).catch(() => {});
  }
}

/** @type {typeof import("../shared/transport.js").connect} */
export const connect = (path) => /** @type {any} */ (new Socket(path));

/** The engine's download would hold up a first visit's front page, so it begins once that is drawn. */
function whenDrawn() {
  return new Promise((drawn) => {
    const look = () => document.querySelector("main h1") && drawn(watcher.disconnect());
    const watcher = new MutationObserver(look);
    watcher.observe(document.body, { childList: true, subtree: true });
    look();
  });
}

// A reader of the rules may never need the engine.
if (pageFolder() === "rules/") whenDrawn().then(keepForOffline);
else if (navigator.serviceWorker?.controller || location.hash) start();
else whenDrawn().then(start);
