// The events that this browser has opened, latest first, with the tokens of those that it organises.

import { keep, kept, unkeep } from "../shared/kept.js";
import { recall, remember } from "../shared/storage.js";

/** @typedef {{id: string, title?: string, token?: string, entrant?: number}} Shelved */

const MOST_FOLLOWED = 20;

/** @returns {Shelved[]} */
export const shelved = () => recall("events", []);

/** @param {string} id */
export const shelvedEvent = (id) => shelved().find((event) => event.id === id);

/** @param {string} id @param {Partial<Shelved>} about */
export function shelve(id, about) {
  const known = shelvedEvent(id);
  if (about.token && about.token !== known?.token) keep("event", id, about.token);
  const all = [{ ...known, ...about, id }, ...shelved().filter((event) => event.id !== id)];
  const dropped = all.filter((event) => !event.token).slice(MOST_FOLLOWED);
  remember(
    "events",
    all.filter((event) => !dropped.includes(event)),
  );
}

/** @param {string} id */
export function unshelve(id) {
  if (shelvedEvent(id)?.token) unkeep("event", id);
  remember(
    "events",
    shelved().filter((event) => event.id !== id),
  );
}

/** Bring back the tokens that the browser has purged. */
export async function restoreEvents() {
  for (const { id, token } of (await kept("event")) ?? [])
    if (!shelvedEvent(id)?.token) shelve(id, { token });
}

/** @param {string} id @param {string | null} given one from a link, which saves asking the server */
export async function organiserToken(id, given) {
  if (!given && !shelvedEvent(id)) await restoreEvents();
  return shelvedEvent(id)?.token ?? null;
}
