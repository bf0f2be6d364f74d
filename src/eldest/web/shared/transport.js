// How requests and pushes travel: here, to a server. The app's build puts a worker's transport in this file's place.

import { site } from "./site.js";

/** Whether this device itself answers. Then nothing is lost on the way, and no one else can join. */
export const local = /** @type {boolean} */ (false);

/**
 * @param {string} path such as "/api/games"
 * @param {{method: string, headers: Record<string, string>, body?: string, signal?: AbortSignal}} init
 * @returns {Promise<Response>}
 */
export function request(path, init) {
  return fetch(site(path), init);
}

/**
 * @typedef {Pick<WebSocket, "readyState" | "send" | "close" | "onopen" | "onmessage" | "onclose">} Socket
 * @param {string} path such as "/api/tables/ID/live"
 * @returns {Socket}
 */
export function connect(path) {
  return new WebSocket(site(path).replace(/^http/, "ws"));
}
