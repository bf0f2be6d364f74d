// Opening a record, from a file or pasted text.

import { api } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
import { siteHeader } from "../shared/header.js";
import { showVerdict } from "./verdict.js";

/** The server's limit, checked here too so that a large file is not sent. */
const LARGEST = 200_000;
const LIMIT = `${LARGEST / 1000}\u00a0kB`;

const EXAMPLE = `game = "oh-hell"
players = 3
names = ["Ann", "Bert", "Cora"]
options = { tricks = 3 }

[[deal]]
dealer = 2
hands = ["AH 9S 4C", "KH QS 2D", "7H 3S JC"]
stock = "5D"
moves = ["bid 1", "bid 2", "bid 1", "AH", "KH", "7H", "4C", "2D", "JC", "QS", "3S", "9S"]
`;

const text = h("textarea", { rows: 8, spellcheck: "false", autocapitalize: "off", autocomplete: "off" });
const file = h("input", { type: "file", onchange: () => openFile(file.files?.[0]) });
const answer = h("section.answer", { tabindex: -1 });
let asked = 0;

/** @param {string} message */
const refuse = (message) => fill(answer, h("p.error", { role: "alert" }, message));

/** @param {{record: string} | {file: string}} body */
async function check(body) {
  const mine = ++asked;
  fill(answer, h("p", { role: "status" }, "Checking…"));
  try {
    const verdict = await api("/api/check", { body });
    const shown = await showVerdict(verdict, showLine);
    if (mine !== asked) return;
    if ("file" in body) text.value = verdict.record ?? text.value;
    fill(answer, shown);
  } catch (error) {
    if (mine === asked) refuse(/** @type {Error} */ (error).message);
  }
  answer.focus({ preventScroll: true });
  answer.scrollIntoView({ block: "start" });
}

/** @param {File | undefined} chosen */
function openFile(chosen) {
  if (!chosen) return;
  if (chosen.size > LARGEST) refuse(`That file is too large: the limit here is ${LIMIT}.`);
  else {
    // As bytes, since only the server can tell which encoding it was saved in.
    const reader = new FileReader();
    reader.onload = () => check({ file: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => refuse("That file could not be read.");
    reader.readAsDataURL(chosen);
  }
  // Or the same file, once corrected, could not be chosen again.
  file.value = "";
}

function openText() {
  if (!text.value.trim()) refuse("Choose a file, or paste a record first.");
  else if (text.value.length > LARGEST) refuse(`That record is too large: the limit here is ${LIMIT}.`);
  else check({ record: text.value });
}

function openExample() {
  text.value = EXAMPLE;
  openText();
}

/** @param {number} number from 1 */
function showLine(number) {
  const lines = text.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  text.focus();
  text.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  text.scrollTop = (text.scrollHeight * (number - 2)) / lines.length;
}

const example = h("button.button.quiet", { onclick: openExample }, "Try an example");
text.addEventListener("input", () => {
  example.hidden = Boolean(text.value);
});
document.body.prepend(siteHeader());
fill(
  /** @type {HTMLElement} */ (document.querySelector("main")),
  h("h1", null, "Open a record"),
  h(
    "p",
    null,
    `See a saved or typed game’s score, or its first fault, and replay each deal. Up to ${LIMIT}; nothing is stored.`,
  ),
  h(
    "div.panel",
    null,
    labelled("Choose a file", file),
    labelled("Or paste the record", text),
    h("div.row", null, h("button.button.primary", { onclick: openText }, "Check it"), example),
  ),
  answer,
);
