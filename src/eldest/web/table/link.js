// One table's line to the server: it brings states to the store, and takes the store's pending moves away.

import { follow } from "../shared/live.js";
import { send } from "../shared/requests.js";

/** @import {Action, Pending} from "./store.js" */
/** @import {Request} from "./types.js" */

/**
 * @param {{id: string, token: string | null, signal: AbortSignal, dispatch: (action: Action) => void,
 *   onMessage: (message: any) => void, onRefusal: (error: unknown) => void,
 *   onEnd: (refusal: {code: string, detail: string}) => void}} context
 */
export function linkTo({ id, token, signal, dispatch, onMessage, onRefusal, onEnd }) {
  const root = `/api/tables/${encodeURIComponent(id)}`;
  const socket = follow(`${root}/live`, {
    token,
    onEnd,
    onConnection: (connected) => dispatch({ type: "connection", connected }),
    onMessage: (message) =>
      message.type === "state" ? dispatch({ type: "arrived", state: message.state }) : onMessage(message),
  });
  /** @type {Pending | null} */
  let underWay = null;
  let sending = new AbortController();

  function close() {
    socket.close();
    sending.abort();
  }
  signal.addEventListener("abort", close);

  /** An answer that is this table's state is shown like a pushed one. @type {Request} */
  async function request(path, how) {
    const answer = await send(root + path, { signal, ...how, token });
    if (answer?.id === id && "revision" in answer) dispatch({ type: "arrived", state: answer });
    return answer;
  }

  /** Send what is pending until it is settled, and give up whatever no longer is. @param {Pending | null} pending */
  async function deliver(pending) {
    if (pending === underWay) return;
    underWay = pending;
    sending.abort();
    if (!pending) return;
    sending = new AbortController();
    const how = { signal: sending.signal, button: null };
    const { version, moves } = pending;
    try {
      await request("/moves", { ...how, body: { version, move: moves[0] } });
    } catch (error) {
      if (/** @type {{code?: string}} */ (error).code === "stale") await request("", how).catch(onRefusal);
      else onRefusal(error);
      dispatch({ type: "refused", version });
    }
  }

  return { close, request, deliver };
}
