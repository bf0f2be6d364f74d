// The catalogue, as the front page knows it.

import { catalog } from "../shared/api.js";
import { language, say } from "../shared/messages.js";
import { persist } from "../shared/requests.js";
import { recall } from "../shared/storage.js";
import { nearby, search } from "./finding.js";

/** @import {Game} from "../shared/api.js" */

/** @param {AbortSignal} signal */
export const allGames = (signal) => persist(catalog, { signal, button: null });

/** @param {Game} game */
export const titleOf = (game) => say(game, "title");

/** The game that a link means, by any of its names. @param {Game[]} games @param {string} name */
export function gameCalled(games, name) {
  const [best] = search(games, name, titleOf);
  return games.find((game) => game.name === name) ?? (best?.exact ? best.game : undefined);
}

/** The games of the visitor's language and region. @param {Game[]} games */
export function gamesNearby(games) {
  // A browser on a system with no locale calls its language "C", which Intl refuses.
  const first = /^[a-z]{2,3}\b/i.exec(navigator.language)?.[0] ?? "en";
  const tag = navigator.languages.find((other) => other.startsWith(`${first}-`)) ?? first;
  const region = /-([A-Z]{2})\b/i.exec(tag)?.[1].toUpperCase() ?? new Intl.Locale(first).maximize().region;
  // English that the page has only fallen back on says nothing about the visitor.
  return nearby(games, recall("language", "") || language !== "en" ? [language] : [first], region);
}
