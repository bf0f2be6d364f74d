// Short names for an event's shapes in the API.

/**
 * @typedef {import("../shared/schema.js").EventState} State
 * @typedef {import("../shared/schema.js").EventRound} Round
 * @typedef {import("../shared/schema.js").EventTable} Table
 * @typedef {import("../shared/schema.js").EventPlace} Place
 * @typedef {State["format"]} Format
 */

export {};
