// The parts that a game's description may name. Each module's default export is a `Part` (types.js).

import { stylesheet } from "../shared/dom.js";

/** @import {Part} from "./types.js" */
/** @typedef {() => Promise<{default: Part}>} Loader */

/** @type {Record<string, Loader>} */
const GAME_PARTS = {
  tricks: () => import("./tricks/part.js"),
  tarot: () => import("../tarot/part.js"),
  ottocento: () => import("../tarot/ottocento.js"),
  pan: () => import("../pan/part.js"),
};

/** @param {Loader[]} loaders @returns {Promise<Part[]>} once their styles are there too */
export function loadParts(loaders) {
  return Promise.all(
    loaders.map(async (load) => {
      const part = (await load()).default;
      await Promise.all((part.styles ?? []).map(stylesheet));
      return part;
    }),
  );
}

/** A name that this page does not know is left out: any game can be played with buttons. @param {string[]} names */
export const loadGameParts = (names) => loadParts(names.flatMap((name) => GAME_PARTS[name] ?? []));
