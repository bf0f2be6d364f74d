// The parts that every live table has, whatever its game.

import { local } from "../shared/transport.js";

/** @type {import("./parts.js").Loader[]} */
export const COMPANIONS = [
  () => import("../friends/plugin.js"),
  () => import("../coach/part.js"),
  () => import("../review/plugin.js"),
  () => import("../practice/part.js"),
  ...(local ? [() => import("../app/update.js")] : []),
];
