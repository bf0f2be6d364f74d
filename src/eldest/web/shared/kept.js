// A second copy of this browser's tokens, in a cookie that the server sets.
// Safari empties localStorage after seven days without a visit, but leaves such a cookie alone.

import { api } from "./api.js";
import { local } from "./transport.js";

/** @typedef {"table" | "sheet" | "event"} Kind */

const PATIENCE_MS = 4000;
let queue = Promise.resolve();

/** One at a time, as each answer rewrites the cookie. It is only a copy, so a failure is let pass.
 * @param {Kind} kind @param {string} id @param {import("./api.js").Request} how */
function change(kind, id, how) {
  if (local) return;
  const path = `/api/kept/${kind}/${encodeURIComponent(id)}`;
  queue = queue.then(() => api(path, { ...how, timeout: PATIENCE_MS })).catch(() => {});
}

/** @param {Kind} kind @param {string} id @param {string} token */
export const keep = (kind, id, token) => change(kind, id, { method: "PUT", body: { token } });

/** @param {Kind} kind @param {string} id */
export const unkeep = (kind, id) => change(kind, id, { method: "DELETE" });

/** @param {Kind} kind @returns {Promise<{id: string, token: string}[] | null>} null if the server is silent */
export async function kept(kind) {
  if (local) return [];
  await queue;
  /** @type {{kept: {kind: Kind, id: string, token: string}[]} | null} */
  const answer = await api("/api/kept", { timeout: PATIENCE_MS }).catch(() => null);
  return answer?.kept.filter((one) => one.kind === kind).map(({ id, token }) => ({ id, token })) ?? null;
}
