// Requests to the server.

/** A refusal, or a failure to reach the server (status 0). The message is a sentence for the player. */
export class ApiError extends Error {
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
 * `await api("/api/games")`, `await api(path, {body, token})`. With a body the method is POST unless given.
 * @param {string} path
 * @param {{method?: string, body?: unknown, token?: string | null, timeout?: number}} [request]
 * @returns {Promise<any>} the answer's JSON, or its text if it is not JSON
 */
export async function api(path, { method, body, token, timeout = PATIENCE_MS } = {}) {
  /** @type {Record<string, string>} */
  const headers = {};
  if (body !== undefined) headers["Content-Type"] = "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  let answer;
  let content;
  try {
    answer = await fetch(path, {
      method: method ?? (body === undefined ? "GET" : "POST"),
      headers,
      body: body === undefined ? undefined : JSON.stringify(body),
      signal: AbortSignal.timeout(timeout),
    });
    content = answer.headers.get("Content-Type")?.includes("json")
      ? await answer.json()
      : await answer.text();
  } catch {
    throw new ApiError("The server cannot be reached just now.", 0, "offline");
  }
  if (answer.ok) return content;
  const detail =
    typeof content?.detail === "string" ? content.detail : `The server answered ${answer.status}.`;
  throw new ApiError(detail, answer.status, content?.code ?? "unknown", content?.field);
}

/**
 * @typedef {boolean | number | string} Value
 * @typedef {{name: string, type: "flag" | "number" | "choice" | "text", default: Value, help: string,
 *   choices?: string[], least?: number, most?: number}} Option
 * @typedef {{name: string, title: string, aliases: string[], summary: string, family: string,
 *   difficulty: number, players: number[], default_players: number, clockwise: boolean, pack: string,
 *   pack_size: number, options: Option[], presets: {title: string, options: Record<string, Value>}[],
 *   question: {text: string, answers: Record<string, string>} | null}} Game
 */

/** @type {Promise<Game[]> | undefined} */
let games;

/** The catalogue, fetched once. */
export function catalog() {
  games ??= api("/api/games").catch((error) => {
    games = undefined;
    throw error;
  });
  return games;
}
