// Requests to the server.

import { say, t } from "./messages.js";
import { local, request } from "./transport.js";

/** @import {Message} from "./messages.js" */

/** A refusal, or a failure to reach the server (status 0). The message is a sentence for the player. */
export class ApiError extends Error {
  /** The same before it is put in words, for storing. @type {Message | undefined} */
  detail_message;

  /**
   * @param {string} message
   * @param {number} status
   * @param {string} code
   * @param {string} [field] the answer in a form that is at fault
   */
  constructor(message, status, code, field) {
    super(message);
    this.status = status;
    this.code = code;
    this.field = field;
  }
}

const PATIENCE_MS = 30_000;

/**
 * @typedef {object} Request
 * @property {string} [method] with a body it is POST unless given
 * @property {unknown} [body]
 * @property {string | null} [token]
 * @property {string} [key] a request that is repeated with the same key takes effect once
 * @property {number} [timeout] in ms
 * @property {AbortSignal} [signal]
 */

/** @param {Response} answer */
const contentOf = (answer) =>
  answer.headers.get("Content-Type")?.includes("json") ? answer.json() : answer.text();

/**
 * @template T
 * @param {string} path
 * @param {Request} how
 * @param {(answer: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
async function exchange(path, { method, body, token, key, signal, timeout = PATIENCE_MS }, read) {
  method ??= body === undefined ? "GET" : "POST";
  /** @type {Record<string, string>} */
  const headers = {};
  if (body !== undefined) headers["Content-Type"] = "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  if (key && method !== "GET") headers["Idempotency-Key"] = key;
  const trying = new AbortController();
  const giveUp = () => trying.abort();
  const timer = local ? 0 : setTimeout(giveUp, timeout);
  signal?.addEventListener("abort", giveUp);
  let answer;
  let refusal;
  try {
    answer = await request(path, { method, headers, body: JSON.stringify(body), signal: trying.signal });
    if (answer.ok) return await read(answer);
    refusal = await contentOf(answer);
  } catch {
    throw new ApiError(t("shared-unreachable"), 0, "offline");
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
  const detail =
    typeof refusal?.detail === "string"
      ? say(refusal, "detail")
      : t("shared-status", { status: answer.status });
  const error = new ApiError(detail, answer.status, refusal?.code ?? "unknown", refusal?.field);
  error.detail_message = refusal?.detail_message;
  throw error;
}

/**
 * One try: `await api("/api/games")`, `await api(path, {body, token})`. See requests.js for more than one.
 * @param {string} path
 * @param {Request} [how]
 * @returns {Promise<any>} the answer's JSON, or its text if it is not JSON
 */
export function api(path, how = {}) {
  return exchange(path, how, contentOf);
}

/** An answer as a file, under the name that it gives. @param {string} path */
export function fetchFile(path) {
  return exchange(path, {}, async (answer) => {
    const name = /filename="?([^";]+)/.exec(answer.headers.get("Content-Disposition") ?? "")?.[1];
    const content = await answer.blob();
    return new File([content], name ?? "eldest", { type: content.type });
  });
}

/**
 * @typedef {boolean | number | string} Value
 * @typedef {import("./schema.js").Option} Option
 * @typedef {import("./schema.js").Game} Game
 */

/** @type {Promise<Game[]> | undefined} */
let games;

/** The catalogue, fetched once. @param {number} [timeout] */
export function catalog(timeout) {
  games ??= api("/api/games", { timeout }).catch((error) => {
    games = undefined;
    throw error;
  });
  return games;
}
