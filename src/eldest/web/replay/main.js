// Opening a record, from a file or pasted text.

import { fill, h } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
import { setTitle, siteHeader } from "../shared/header.js";
import { t } from "../shared/messages.js";
import { latest } from "../shared/requests.js";
import { recall, remember } from "../shared/storage.js";
import { howToWrite } from "./help.js";
import { showVerdict } from "./verdict.js";

/** The server's limit, checked here too so that a large file is not sent. */
const LARGEST = 200_000;
const LIMIT = { kilobytes: LARGEST / 1000 };
const DRAFT = "record";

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
const ask = latest();
let asked = 0;

/** @param {string} message */
const refuse = (message) => fill(answer, h("p.error", { role: "alert" }, message));

/** @param {{record: string} | {file: string}} body */
async function check(body) {
  const mine = ++asked;
  fill(answer, h("p", { role: "status" }, t("replay-checking")));
  try {
    const verdict = await ask("/api/check", { body, patience: 15_000 });
    const shown = await showVerdict(verdict, showLine);
    if (mine !== asked) return;
    if ("file" in body) write(verdict.record ?? text.value);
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
  if (chosen.size > LARGEST) refuse(t("replay-file-too-large", LIMIT));
  else {
    // As bytes, since only the server can tell which encoding it was saved in.
    const reader = new FileReader();
    reader.onload = () => check({ file: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => refuse(t("replay-unreadable"));
    reader.readAsDataURL(chosen);
  }
  // Or the same file, once corrected, could not be chosen again.
  file.value = "";
}

function openText() {
  if (!text.value.trim()) refuse(t("replay-nothing-given"));
  else if (text.value.length > LARGEST) refuse(t("replay-too-large", LIMIT));
  else check({ record: text.value });
}

function openExample() {
  write(EXAMPLE);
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

const example = h("button.button.quiet", { onclick: openExample }, t("replay-example"));

/** A record takes long to type, so it is kept through a reload. */
function keep() {
  example.hidden = Boolean(text.value);
  if (text.value.length <= LARGEST) remember(DRAFT, text.value);
}

/** @param {string} record */
function write(record) {
  text.value = record;
  keep();
}

text.addEventListener("input", keep);
write(String(recall(DRAFT, "")));
setTitle(t("replay-title"));
document.body.prepend(siteHeader());
fill(
  /** @type {HTMLElement} */ (document.querySelector("main")),
  h("h1", null, t("replay-title")),
  h("p", null, t("replay-about", LIMIT)),
  h(
    "div.panel",
    null,
    labelled(t("replay-choose-file"), file),
    labelled(t("replay-paste"), text),
    h("div.row", null, h("button.button.primary", { onclick: openText }, t("replay-check")), example),
  ),
  answer,
  howToWrite(EXAMPLE),
);
