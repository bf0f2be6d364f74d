// The links that are handed to other people. `address` is where they can reach the server.

/** @param {string} address @param {Record<string, string>} parts */
const link = (address, parts) => `${address}/event/#${new URLSearchParams(parts)}`;

/** @param {string} address @param {string} event */
export const publicLink = (address, event) => link(address, { event });

/** @param {string} address @param {string} event @param {string} token */
export const organiserLink = (address, event, token) => link(address, { event, token });

/** @param {string} address @param {string} event @param {string} table its token */
export const tableLink = (address, event, table) => link(address, { event, table });
