// Table talk between people.

import { complain } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";

/** @typedef {{id: number, seat: number, name: string, text: string}} Message */

const KEPT = 100;
/** Earlier messages that come later than this, in milliseconds, were missed while the connection was down. */
const CATCHING_UP = 3000;

/**
 * One element for the life of the table, so that a half-typed line survives the dialog being closed.
 * @param {import("../table/table.js").Table} table
 * @param {(message: Message) => void} onNew for each message from someone else, after the first catching up
 */
export function createChat(table, onNew) {
  /** @type {Set<number>} */
  const known = new Set();
  const lines = h("div.chat-lines", { role: "log", "aria-label": "Chat", tabindex: 0 });
  const input = h("input", {
    "aria-label": "Your message",
    maxlength: 300,
    autocomplete: "off",
    enterkeyhint: "send",
  });
  const openedAt = performance.now();

  /** @param {Message} message @param {boolean} [isNews] */
  function add(message, isNews = false) {
    if (known.has(message.id)) return;
    known.add(message.id);
    lines.append(
      h("p", null, h("b", null, h("bdi", null, message.name), ": "), h("bdi", null, message.text)),
    );
    if (lines.children.length > KEPT) lines.firstElementChild?.remove();
    scrollDown();
    if (isNews && message.seat !== table.state?.seat) onNew(message);
  }

  function scrollDown() {
    lines.scrollTop = lines.scrollHeight;
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    input.value = "";
    await table.request("/chat", { body: { text } }).then(add, (error) => {
      input.value ||= text;
      complain(error);
    });
  }

  table.addEventListener("message", (event) => {
    const { type, messages, earlier } = /** @type {CustomEvent} */ (event).detail;
    if (type !== "chat") return;
    const isNews = !earlier || performance.now() - openedAt > CATCHING_UP;
    for (const message of messages) add(message, isNews);
  });
  const element = h("section.chat");
  fill(
    element,
    h("h3", null, "Chat"),
    lines,
    table.token
      ? h("form.link", { onsubmit }, input, h("button.button", null, "Send"))
      : h("p.help", null, "Only players can write."),
  );
  return { element, scrollDown };
}
