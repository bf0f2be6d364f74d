// Table talk between people.

import { complain } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { mySeats, noteTable } from "../shared/seats.js";
import { refresh } from "./live.js";

/** @typedef {import("../shared/schema.js").ChatMessage} Line */
/** @typedef {ReturnType<typeof createChat>} Chat */

const KEPT = 100;

/** @param {string} name @param {string} text */
const lineOf = (name, text) => h("p", null, h("b", null, h("bdi", null, name), ": "), h("bdi", null, text));

/**
 * One element for the life of the table, so that a half-typed line survives the dialog being closed.
 * A message is unread until that element has been in sight, even across a reload.
 * @param {import("../table/table.js").Table} table
 * @param {(line: Line) => void} onNews for each message from someone else that is not in sight as it comes
 */
export function createChat(table, onNews) {
  /** @type {Map<number, Line>} */
  const known = new Map();
  let read = mySeats().find(({ id }) => id === table.id)?.chatRead ?? 0;
  let inSight = false;
  const lines = h("div.chat-lines", { role: "log", "aria-label": t("friends-chat"), tabindex: 0 });
  const sending = h("div.chat-sending");
  const input = h("input", {
    "aria-label": t("friends-your-message"),
    maxlength: 300,
    autocomplete: "off",
    enterkeyhint: "send",
  });

  /** The last message from someone else, if it has not been read. */
  const unread = () =>
    [...known.values()].findLast(({ id, seat }) => id > read && seat !== table.state?.seat);

  function markRead() {
    if (inSight && !document.hidden) {
      read = Math.max(read, ...known.keys());
      noteTable(table.id, { chatRead: read });
    }
    if (table.state) refresh(table);
  }

  /** @param {Line} line */
  function add(line) {
    if (known.has(line.id)) return;
    known.set(line.id, line);
    lines.append(lineOf(line.name, line.text));
    if (lines.children.length > KEPT) lines.firstElementChild?.remove();
    scrollDown();
    markRead();
  }

  function scrollDown() {
    lines.scrollTop = lines.scrollHeight;
  }

  /** Lines go one at a time, so that they arrive in order. */
  let queue = Promise.resolve();

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    input.value = "";
    const pending = h("p.help", null, h("bdi", null, text), " ", h("i", null, t("shared-sending")));
    sending.append(pending);
    queue = queue
      .then(() => table.request("/chat", { body: { text }, button: null }))
      .then(add, (error) => {
        input.value ||= text;
        complain(error);
      })
      .finally(() => pending.remove());
  }

  table.addEventListener("message", (event) => {
    const { type, messages, earlier } = /** @type {CustomEvent} */ (event).detail;
    if (type !== "chat") return;
    for (const line of messages) add(line);
    const news = unread();
    if (news && !earlier && messages.includes(news)) onNews(news);
  });
  const watcher = new IntersectionObserver(
    (sightings) => {
      inSight = sightings[sightings.length - 1].intersectionRatio > 0.7;
      if (inSight) scrollDown();
      markRead();
    },
    { threshold: [0, 0.75] },
  );
  watcher.observe(lines);
  table.signal.addEventListener("abort", () => watcher.disconnect());
  document.addEventListener("visibilitychange", markRead, { signal: table.signal });

  const element = h("section.chat");
  fill(
    element,
    h("h3", null, t("friends-chat")),
    lines,
    sending,
    table.token
      ? h("form.link", { onsubmit }, input, h("button.button", null, t("friends-send")))
      : h("p.help", null, t("friends-only-players")),
  );
  return { element, unread };
}
