// A socket for pushed changes, which mends itself.

import { say, t } from "./messages.js";
import { local, connect as openSocket } from "./transport.js";

const PING_MS = 15_000;
const PONG_MS = 8_000;
const LONGEST_WAIT_MS = 5_000;
/** The token is cancelled; there is no such thing. */
const FINAL = new Set([4401, 4404]);

/**
 * @typedef {object} Follower
 * @property {string | null} [token]
 * @property {(message: any) => void} onMessage every message but pongs and errors
 * @property {(connected: boolean) => void} [onConnection]
 * @property {(refusal: {code: string, detail: string}) => void} [onEnd] the server will not have us back
 */

/**
 * @param {string} path such as `/api/tables/ID/live`
 * @param {Follower} follower
 * @returns {{close: () => void}}
 */
export function follow(path, { token, onMessage, onConnection, onEnd }) {
  /** @type {import("./transport.js").Socket | null} */
  let socket = null;
  /** @type {boolean | null} */
  let connected = null;
  let timer = 0;
  let failures = 0;
  let refusal = { code: "missing", detail: t("shared-gone") };
  const listening = new AbortController();

  /** @param {() => void} next @param {number} ms */
  function later(next, ms) {
    clearTimeout(timer);
    timer = setTimeout(next, ms);
  }

  /** @param {boolean} now */
  function report(now) {
    if (connected !== now) onConnection?.(now);
    connected = now;
  }

  function drop() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function lost() {
    drop();
    report(false);
    later(connect, Math.min(LONGEST_WAIT_MS, 250 * 2 ** failures++) * (0.75 + Math.random() / 2));
  }

  function ping() {
    if (local || socket?.readyState !== WebSocket.OPEN) return;
    socket.send("ping");
    later(lost, PONG_MS);
  }

  function close() {
    drop();
    listening.abort();
  }

  function connect() {
    drop();
    if (!local && !navigator.onLine) return lost();
    const opened = openSocket(path);
    socket = opened;
    if (!local) later(lost, PING_MS);
    opened.onopen = () => opened.send(JSON.stringify(token ? { token } : {}));
    opened.onmessage = (event) => {
      const message = JSON.parse(event.data);
      later(ping, PING_MS);
      if (message.type === "error") {
        refusal = { ...message, detail: say(message, "detail") };
        return;
      }
      failures = 0;
      report(true);
      if (message.type !== "pong") onMessage(message);
    };
    opened.onclose = (event) => {
      if (!FINAL.has(event.code)) return lost();
      close();
      onEnd?.(refusal);
    };
  }

  // A phone that wakes up may hold a socket that is long dead.
  const wake = () => (socket ? ping() : connect());
  const { signal } = listening;
  addEventListener("online", wake, { signal });
  if (!local) addEventListener("offline", lost, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
  connect();
  return { close };
}
