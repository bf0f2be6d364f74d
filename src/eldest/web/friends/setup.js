// Making a table for friends. Who sits where is settled afterwards, in the lobby.

import { api } from "../shared/api.js";
import { complain, openDialog } from "../shared/dialog.js";
import { h, stylesheet } from "../shared/dom.js";
import { labelled, segmented, toggle } from "../shared/fields.js";
import { textOf } from "../shared/files.js";
import { startTable } from "../shared/newtable.js";
import { listing } from "../shared/words.js";
import { nameField } from "./name.js";

/** @type {[number | null, string][]} */
const TIMERS = [
  [null, "None"],
  [30, "30 s"],
  [120, "2 min"],
  [86_400, "A day"],
];
const LARGEST_RECORD = 256 * 1024;

/**
 * @param {import("../shared/api.js").Game} game
 * @param {import("../shared/houserules.js").Rules} rules
 */
export async function openSetup(game, { players, options }) {
  /** @type {[{sides: number[][]}, unknown]} */
  const [{ sides }] = await Promise.all([
    api("/api/options", { body: { game: game.name, players, options } }),
    stylesheet(new URL("friends.css", import.meta.url)),
  ]);
  const name = nameField();
  const wishes = { timer: /** @type {number | null} */ (null), hints: false, hold: true };
  const scores = sides.map(() => h("input", { type: "number", step: 1, placeholder: "0" }));
  const file = h("input", { type: "file", accept: ".toml,.txt,text/plain" });
  const make = h("button.button.primary", { form: "new-table" }, "Make the table");

  async function origin() {
    if (file.files?.length) return { record: await textOf(file.files[0], LARGEST_RECORD) };
    const scoreOf = (/** @type {number} */ seat) =>
      scores[sides.findIndex((side) => side.includes(seat))].value;
    const bySeat = Array.from({ length: players }, (_, seat) => Number(scoreOf(seat)));
    return { game: game.name, players, options, scores: bySeat };
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const given = name.take();
    if (!given) return;
    make.disabled = true;
    const seats = Array(players).fill("human");
    await origin()
      .then((start) => startTable({ ...start, ...wishes, name: given, seats }))
      .catch(complain);
    make.disabled = false;
  }

  const seatsOf = (/** @type {number[]} */ side) =>
    `${side.length > 1 ? "Seats" : "Seat"} ${listing(side.map((seat) => String(seat + 1)))}`;
  openDialog({
    title: `${game.title} with friends`,
    body: h(
      "form",
      { id: "new-table", onsubmit },
      h("p", null, `You get a link to send. Bots can fill any of the ${players} seats that stay empty.`),
      name.element,
      segmented(
        "Time for a move",
        TIMERS,
        null,
        (timer) => Object.assign(wishes, { timer }),
        "When it runs out, a bot stands in.",
      ),
      toggle("Allow hints", false, (hints) => Object.assign(wishes, { hints })),
      h(
        "details.carry-on",
        null,
        h("summary", null, "Carry on from another game"),
        h(
          "div.starting-scores",
          null,
          sides.map((side, index) => labelled(`${seatsOf(side)}: score`, scores[index])),
        ),
        labelled("Or from a record", file, `One for ${players} players. It brings its own rules and score.`),
      ),
    ),
    actions: make,
  });
}
