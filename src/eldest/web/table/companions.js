// The parts that every live table has, whatever its game.

/** @type {import("./parts.js").Loader[]} */
export const COMPANIONS = [
  () => import("../friends/plugin.js"),
  () => import("../coach/part.js"),
  () => import("../review/plugin.js"),
];
