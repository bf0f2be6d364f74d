// Additions to the table: each module's default export is a `Plugin` (types.js).

/** @import {Plugin} from "./types.js" */

/** @type {(() => Promise<{default: Plugin}>)[]} */
const MODULES = [
  // They are imported on demand because they, in turn, import the table's parts.
  () => import("../friends/plugin.js"),
  () => import("../pan/plugin.js"),
  () => import("../tarot/plugin.js"),
  () => import("../coach/plugin.js"),
  () => import("../review/plugin.js"),
];

/** @type {Plugin[]} */
export const plugins = [];

/** @type {Promise<unknown> | undefined} */
let loading;

export function loadPlugins() {
  loading ??= Promise.all(MODULES.map((load) => load())).then((modules) =>
    plugins.push(...modules.map((module) => module.default)),
  );
  return loading;
}

/**
 * The first answer that any plug-in gives.
 * @template T
 * @param {(plugin: Plugin) => T} ask
 */
export function firstAnswer(ask) {
  for (const plugin of plugins) {
    const answer = ask(plugin);
    if (answer !== undefined && answer !== null && answer !== false) return answer;
  }
  return undefined;
}
