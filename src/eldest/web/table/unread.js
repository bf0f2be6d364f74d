// A result that was never read is still waiting after a reload, or a visit to other tables.

import { recall, remember } from "../shared/storage.js";

const TABLES_KEPT = 200;

/** The deal that was last begun at each table. It used to be stored for one table only. @returns {{id: string, deal: number}[]} */
const begun = () => [recall("read", [])].flat();

/** @param {string} id @param {number} deal */
export function noteDealBegun(id, deal) {
  remember("read", [{ id, deal }, ...begun().filter((other) => other.id !== id)].slice(0, TABLES_KEPT));
}

/** @param {string} id @param {number} deal the one that is now being played */
export const hasUnreadResult = (id, deal) => begun().some((table) => table.id === id && table.deal < deal);
