// One table's line to the server: its states in order, and requests in the seat's name.

import { api } from "../shared/api.js";
import { follow } from "../shared/live.js";

/** @import {State} from "./types.js" */

/**
 * @param {string} id
 * @param {string | null} token
 * @param {{onState: (state: State) => void, onMessage: (message: any) => void,
 *   onConnection: (connected: boolean) => void, onEnd: (refusal: {code: string, detail: string}) => void}} listeners
 */
export function linkTo(id, token, { onState, onMessage, onConnection, onEnd }) {
  const root = `/api/tables/${encodeURIComponent(id)}`;
  let revision = -1;

  /** Answers and pushes can cross. @param {State} state */
  function take(state) {
    if (state.revision < revision) return;
    revision = state.revision;
    onState(state);
  }

  const socket = follow(`${root}/live`, {
    token,
    onConnection,
    onEnd,
    onMessage: (message) => (message.type === "state" ? take(message.state) : onMessage(message)),
  });

  return {
    close: socket.close,
    /**
     * An answer that is this table's state is shown like a pushed one.
     * @param {string} path after the table's own, such as "/moves"
     * @param {{method?: string, body?: unknown}} [how]
     */
    async request(path, how) {
      const answer = await api(root + path, { ...how, token });
      if (answer?.id === id && "revision" in answer) take(answer);
      return answer;
    },
  };
}
