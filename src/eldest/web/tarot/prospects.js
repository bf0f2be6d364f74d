// The combinations that each side has, and those that are still open.

import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { render, say, t } from "../shared/messages.js";
import { section } from "../table/dialogs/sections.js";
import { sideName, sideOf, sidesInOrder } from "../table/people.js";

/** @import {Request, Scene} from "../table/types.js" */
/** @import {Line} from "./declare.js" */
/** @typedef {import("../shared/schema.js").Prospect} Prospect */
/** @typedef {import("../shared/schema.js").SideProspects} Side */

const STATES = { won: "tarot-table-won", held: "tarot-table-held", out: "tarot-table-not-won" };

/** @param {Scene} scene @param {Request} request */
export async function openProspects(scene, request) {
  const tricks = (scene.view.table.tricks ?? []).reduce((a, b) => a + b, 0);
  /** @type {{deal_number: number, sides: Side[]}} */
  const answer = await request(`/combinations?tricks=${tricks}`);
  if (answer.deal_number !== scene.view.deal_number) throw new Error(t("tarot-table-deal-ending"));
  const key = Object.entries(STATES).map(([state, words]) => h("span.chip", { class: state }, t(words)));
  openDialog({
    title: t("tarot-table-combinations"),
    kind: "prospects",
    body: [
      h("p.chips", { "aria-hidden": true }, key),
      sidesInOrder(scene).map((seats) => side(answer.sides[sideOf(scene, seats[0])], seats, scene)),
      h("p.help", null, t("tarot-table-prospects-help")),
    ],
  });
}

/** @param {Side} prospects @param {number[]} seats @param {Scene} scene */
function side({ points, doublings, combinations, lost, lost_messages }, seats, scene) {
  const share = (/** @type {Prospect} */ one) => one.won.length / one.cards.length;
  const made = combinations.filter((one) => one.points);
  const open = combinations.filter((one) => !one.points).sort((a, b) => share(b) - share(a));
  return section(
    t("tarot-table-so-far", { name: sideName(scene, seats), points }),
    made.length > 0 &&
      h(
        "ul.count.made",
        null,
        made.map((one) => row(one, scene)),
        doublings.map((line) =>
          h("li", null, h("span", null, say(line, "name")), h("span.points", null, line.points)),
        ),
      ),
    open.length > 0 && [
      h("h4", null, t("tarot-table-still-open")),
      h(
        "ul.count.open",
        null,
        open.map((one) => row(one, scene)),
      ),
    ],
    lost.length > 0 && [
      h("h4", null, t("tarot-table-out-of-reach")),
      h("p.help", null, render(lost_messages ?? lost)),
    ],
  );
}

/** @param {Prospect} prospect @param {Scene} scene */
function row(prospect, scene) {
  const { points, most, cards, won } = prospect;
  const places = { won: [...won], held: [...scene.view.hand] };
  const chips = cards.map((card) => {
    const place = /** @type {const} */ (["won", "held"]).find((where) => places[where].includes(card));
    if (place) places[place].splice(places[place].indexOf(card), 1);
    const chip = scene.cards.chip(card);
    chip.classList.add(place ?? "out");
    chip.ariaLabel += `, ${t(STATES[place ?? "out"])}`;
    return chip;
  });
  return h(
    "li.laid-out",
    null,
    h("span", null, say(prospect, "name")),
    h(
      "span.points",
      null,
      points > 0 && points,
      most > points && h("small", null, " ", t("tarot-table-up-to", { most })),
    ),
    h("span.chips", null, chips),
  );
}
