// A table with other people at it: the lobby, who is there, chat, and what holds the play up.

import { openDialog, toast } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { downloadLink } from "../shared/download.js";
import { toggle } from "../shared/fields.js";
import { say, t } from "../shared/messages.js";
import { noteTable } from "../shared/seats.js";
import { changeSettings, settings } from "../shared/settings.js";
import { local } from "../shared/transport.js";
import { tool } from "../table/bar.js";
import { callOnTurn } from "./attention.js";
import { createChat } from "./chat.js";
import { watchHost } from "./hosting.js";
import { invitation, privateLink } from "./invitation.js";
import { live } from "./live.js";
import { createLobby } from "./lobby.js";
import { showNotices } from "./notices.js";
import { watchForRematch } from "./rematch.js";
import { deleting, seating } from "./seating.js";
import { watchForSeat } from "./sitting.js";

/** @import {Table} from "../table/table.js" */
/** @import {State} from "../table/types.js" */

/** @type {WeakMap<Table, {lobby: () => HTMLElement, open: () => void}>} */
const attached = new WeakMap();

/** @param {Table} table */
const inCompany = ({ state }) =>
  state?.seats.some((sitter, seat) => sitter.kind !== "bot" && seat !== state.seat) ?? false;

/** @param {State} state */
function changes({ notices }) {
  const items = notices.map((notice) => h("li", null, say(notice, "text")));
  return items.length > 0 && [h("h3", null, t("friends-what-happened")), h("ul.changes", null, items)];
}

/** @param {Table} table @param {HTMLElement} chat */
function openPeople(table, chat) {
  const closed = new AbortController();
  /** @param {(state: State) => import("../shared/dom.js").Child} draw */
  const part = (draw) => live(table, h("div"), draw, closed.signal);
  openDialog({
    title: t("friends-at-table"),
    body: [
      inCompany(table) && chat,
      !local && [
        part((state) => [seating(table, state), changes(state)]),
        h("details", null, h("summary", null, t("friends-invite-someone")), invitation(table)),
        privateLink(table),
      ],
      h("p", null, downloadLink(`/api/tables/${table.id}/record`, null, t("friends-download"))),
      part((state) => deleting(table, state)),
    ],
    onClose: () => closed.abort(),
  });
}

/** @param {Table} table */
function attach(table) {
  const open = () => openPeople(table, chat.element);
  const button = tool("chat", t("friends-chat"), open);
  const chat = createChat(table, ({ name, text }) => {
    if (table.state.status !== "lobby") toast(t("friends-said", { name, text }));
  });
  /** @type {HTMLElement | undefined} */
  let lobby;
  attached.set(table, { open, lobby: () => (lobby ??= createLobby(table, chat)) });
  callOnTurn(table, () => inCompany(table));
  watchForSeat(table);
  watchForRematch(table);
  watchHost(table);

  let noted = "";
  function update() {
    const facts = { company: inCompany(table), over: table.state.over };
    button.hidden = !facts.company;
    button.classList.toggle("unread", Boolean(chat.unread()));
    if (JSON.stringify(facts) !== noted) noteTable(table.id, facts);
    noted = JSON.stringify(facts);
  }
  for (const type of ["state", "friends"]) table.addEventListener(type, update);
  table.addEventListener("ready", () => {
    table.felt.bar.append(button);
    showNotices(table);
  });
}

/** @type {import("../table/types.js").Plugin} */
export default {
  styles: [new URL("friends.css", import.meta.url)],
  attach,
  lobby: (table) => attached.get(table)?.lobby(),
  seat({ seats }, seat) {
    const { kind, presence, stand_in, from_deal } = seats[seat] ?? {};
    const label =
      (kind === "free" && t("friends-label-free")) ||
      ((stand_in || from_deal) && t("friends-label-stand-in")) ||
      (presence === "away" && t("friends-label-away"));
    return label && h("span.absence", null, label);
  },
  menu: (table) => [
    !local &&
      toggle(
        t("friends-sound"),
        settings().sound,
        (sound) => changeSettings({ sound }),
        t("friends-sound-help"),
      ),
    h("p", null, h("button.button", { onclick: attached.get(table)?.open }, t("friends-people"))),
  ],
};
