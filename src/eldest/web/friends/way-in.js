// The front page's way to a table for friends.

import { api } from "../shared/api.js";
import { complain, openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { local } from "../shared/transport.js";
import { openSetup } from "./setup.js";

/** @import {Game} from "../shared/api.js" */

/** On a device that answers for itself, nobody else can join. @param {Game} game */
async function explain(game) {
  const { friends_server: server } = await api("/api/server");
  const href = server && new URL(`#game=${game.name}`, server).href;
  openDialog({
    title: t("friends-need-server"),
    body: h("p", null, t("friends-no-server")),
    actions: href && h("a.button.primary", { href }, t("friends-go-to-server")),
  });
}

/**
 * @param {Game} game
 * @param {import("../shared/houserules.js").Rules & {signal: AbortSignal}} choices
 */
export function withFriends(game, choices) {
  const onclick = () => (local ? explain(game) : openSetup(game, choices)).catch(complain);
  return h("button.button", { onclick }, t("friends-play"));
}
