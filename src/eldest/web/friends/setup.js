// Making a table for friends. Who sits where is settled afterwards, in the lobby.

import { complain, openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { labelled, segmented, toggle } from "../shared/fields.js";
import { say, t } from "../shared/messages.js";
import { startTable } from "../shared/newtable.js";
import { send } from "../shared/requests.js";
import { nameField } from "./name.js";
import { recordIn } from "./record.js";

/** @type {[number | null, string][]} */
const TIMERS = [
  [null, "friends-timer-none"],
  [30, "friends-timer-30"],
  [120, "friends-timer-120"],
  [86_400, "friends-timer-day"],
];

/** @param {HTMLInputElement} box */
function scoreIn(box) {
  const score = Number(box.value);
  if (box.validity.badInput || !Number.isInteger(score)) throw new Error(t("friends-score-whole"));
  return score;
}

/**
 * @param {import("../shared/api.js").Game} game
 * @param {import("../shared/houserules.js").Rules & {signal: AbortSignal}} choices
 */
export async function openSetup(game, { players, options, signal }) {
  /** @type {{sides: number[][]}} */
  const { sides } = await send("/api/options", { body: { game: game.name, players, options }, signal });
  const closed = new AbortController();
  signal.addEventListener("abort", () => closed.abort());
  const name = nameField();
  const wishes = { timer: /** @type {number | null} */ (null), hints: false, hold: true };
  const scores = sides.map(() => h("input", { type: "number", step: 1, placeholder: "0" }));
  const file = h("input", { type: "file", accept: ".toml,.txt,text/plain" });
  const button = h("button.button.primary", { form: "new-table" }, t("friends-make"));

  async function origin() {
    if (file.files?.length)
      return { record: await recordIn(file.files[0], { button, signal: closed.signal }) };
    const bySeat = Array.from({ length: players }, (_, seat) =>
      scoreIn(scores[sides.findIndex((side) => side.includes(seat))]),
    );
    return { players, options, scores: bySeat };
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const given = name.take();
    if (!given) return;
    const table = { ...wishes, game: game.name, name: given, seats: Array(players).fill("human") };
    origin()
      .then((start) => startTable({ ...table, ...start }, { button, signal: closed.signal }))
      .catch(complain);
  }

  const scoreFields = sides.map((side, index) => {
    const label = t("friends-side-score", { count: side.length, seats: side.map((seat) => seat + 1) });
    return labelled(label, scores[index]);
  });
  openDialog({
    title: t("friends-setup", { title: say(game, "title") }),
    body: h(
      "form",
      { id: "new-table", novalidate: true, onsubmit },
      h("p", null, t("friends-setup-intro", { players })),
      name.element,
      segmented(
        t("friends-timer"),
        TIMERS.map(([seconds, label]) => [seconds, t(label)]),
        wishes.timer,
        (timer) => Object.assign(wishes, { timer }),
        t("friends-timer-help"),
      ),
      toggle(t("friends-allow-hints"), false, (hints) => Object.assign(wishes, { hints })),
      h(
        "details.carry-on",
        null,
        h("summary", null, t("friends-carry-on")),
        h("div.starting-scores", null, scoreFields),
        labelled(t("friends-from-record"), file, t("friends-from-record-help", { players })),
      ),
    ),
    actions: button,
    onClose: () => closed.abort(),
  });
}
