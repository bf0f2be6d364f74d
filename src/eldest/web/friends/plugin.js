// A table with other people at it: the lobby, who is there, chat, and what holds the play up.

import { openDialog, toast } from "../shared/dialog.js";
import { h, stylesheet } from "../shared/dom.js";
import { downloadLink } from "../shared/download.js";
import { toggle } from "../shared/fields.js";
import { changeSettings, settings } from "../shared/settings.js";
import { tool } from "../table/bar.js";
import { callOnTurn } from "./attention.js";
import { createChat } from "./chat.js";
import { invitation, privateLink } from "./invitation.js";
import { createLobby } from "./lobby.js";
import { createNotices } from "./notices.js";
import { live, seating } from "./seating.js";

/** @import {Table} from "../table/table.js" */

await stylesheet(new URL("friends.css", import.meta.url));

/** @type {WeakMap<Table, {lobby: () => HTMLElement, open: () => void}>} */
const companies = new WeakMap();

/** @param {Table} table */
function attach(table) {
  const inCompany = () =>
    table.state?.seats.some((sitter, seat) => sitter.kind !== "bot" && seat !== table.state.seat) ?? false;
  const button = tool("chat", "Chat", open);
  const chat = createChat(table, ({ name, text }) => {
    if (chat.element.isConnected) return;
    button.classList.add("unread");
    toast(`${name}: ${text}`);
  });

  function open() {
    const closed = new AbortController();
    button.classList.remove("unread");
    openDialog({
      title: "At this table",
      body: [
        inCompany() && chat.element,
        live(table, h("div"), (state) => seating(table, state), closed.signal),
        h("details", null, h("summary", null, "Invite someone"), invitation(table)),
        privateLink(table),
        h("p", null, downloadLink(`/api/tables/${table.id}/record`, null, "Download the finished deals")),
      ],
      onClose: () => closed.abort(),
    });
    chat.scrollDown();
  }

  /** @type {HTMLElement | undefined} */
  let lobby;
  companies.set(table, { open, lobby: () => (lobby ??= createLobby(table, chat.element)) });
  callOnTurn(table, inCompany);
  table.addEventListener("ready", () => {
    table.felt.bar.append(button);
    table.felt.element.querySelector(".arena")?.append(createNotices(table));
    let rematch = table.state.rematch;
    function update() {
      button.hidden = !inCompany();
      if (table.state.rematch && !rematch && inCompany()) toast("A rematch is waiting: press Play again.");
      rematch = table.state.rematch;
    }
    table.addEventListener("state", update);
    update();
  });
}

/** @type {import("../table/types.js").Plugin} */
export default {
  attach,
  lobby: (table) => companies.get(table)?.lobby(),
  seat({ seats }, seat) {
    const { kind, presence, stand_in } = seats[seat] ?? {};
    const word = kind === "free" ? "free seat" : stand_in ? "bot standing in" : presence === "away" && "away";
    return word && h("span.absence", null, word);
  },
  menu: (table) => [
    toggle(
      "Sound",
      settings().sound,
      (sound) => changeSettings({ sound }),
      "A chime on your turn, among friends.",
    ),
    h("p", null, h("button.button", { onclick: companies.get(table)?.open }, "People and links")),
  ],
};
