// Links to the pages of the families that have more than one game.

import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";

/** @import {Game} from "../shared/api.js" */

/** @param {Game[]} games @param {Game} game */
export const hasRelatives = (games, game) =>
  games.some((other) => other !== game && other.family === game.family);

/** The first game of each. @param {Game[]} games */
export const families = (games) =>
  games.filter(
    (game) => hasRelatives(games, game) && games.find((other) => other.family === game.family) === game,
  );

/** @param {Game} game */
export const familyTitle = (game) => t("front-family", { family: game.family_message ?? game.family });

/** @param {Game} game */
export const familyLink = (game) =>
  h(
    "a.button",
    { href: `#${new URLSearchParams({ family: game.family.toLowerCase() })}` },
    familyTitle(game),
  );
