// The front page's way to a table for friends.

import { complain } from "../shared/dialog.js";
import { h } from "../shared/dom.js";

/**
 * @param {import("../shared/api.js").Game} game
 * @param {import("../shared/houserules.js").Rules & {bot: string}} choices
 */
export function withFriends(game, choices) {
  const onclick = () =>
    import("./setup.js").then(({ openSetup }) => openSetup(game, choices)).catch(complain);
  return h("button.button", { onclick }, "Play with friends");
}
