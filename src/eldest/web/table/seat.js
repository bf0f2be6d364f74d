// One player at the table: name, cards, score, captures and speech.

import { fill, h, setVars } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/messages.js";
import { figure } from "../shared/words.js";
import { answerOf } from "./hooks.js";
import { colourOf, nameOf, sideOf } from "./people.js";
import { portrait } from "./portraits.js";

/** @import {Scene} from "./types.js" */

const MOST_BACKS = 10;

export const dealerMark = () =>
  h(
    "span.dealer",
    { role: "img", "aria-label": t("table-dealer"), title: t("table-dealer") },
    t("table-dealer-mark"),
  );

/** A seat's cards face up, as in a review. @param {Scene} scene @param {number} seat */
export const openHand = ({ hands, cards }, seat) =>
  hands &&
  h(
    "span.chips.open-hand",
    null,
    hands[seat].map((card) => cards.chip(card)),
  );

/** @param {number} seat */
export function createSeat(seat) {
  const backs = h("span.backs");
  const face = h("span.face");
  const nameLine = h("span.name-line");
  const standing = h("span.standing");
  const speech = h("p.speech", { hidden: true });
  const plate = h("div.plate", null, nameLine, h("div.lower-line", null, standing, speech));
  const extras = h("div.extras");
  const figureBox = h("span.figure", { "aria-hidden": true }, backs, face);
  const element = h("div.seat", { role: "group", "data-seat": seat }, figureBox, plate, extras);
  let drawnSitter = "";

  /** @param {Scene} scene */
  function drawFigure({ view, cards, seats, bottom, hands }) {
    const sitter = seats[seat];
    if (drawnSitter !== `${sitter?.kind} ${sitter?.name}`) fill(face, portrait(sitter));
    drawnSitter = `${sitter?.kind} ${sitter?.name}`;
    const wanted = seat === bottom || hands ? 0 : Math.min(view.hand_sizes[seat], MOST_BACKS);
    while (backs.children.length > wanted) backs.lastElementChild?.remove();
    while (backs.children.length < wanted) backs.append(cards.back());
    [...backs.children].forEach((back, place) => {
      setVars(/** @type {HTMLElement} */ (back), { rotate: `${52 + 5 * (place - (wanted - 1) / 2)}deg` });
    });
  }

  /**
   * @param {Scene} scene
   * @param {string | undefined} saying
   */
  function draw(scene, saying) {
    const { view, parts } = scene;
    const name = nameOf(scene, seat);
    const partner =
      view.seat !== null && seat !== view.seat && sideOf(scene, seat) === sideOf(scene, view.seat);
    const held = t("table-cards", { count: view.hand_sizes[seat] });
    const coloured = view.sides.length === 2 || view.sides.length < view.players;
    element.dataset.side = coloured ? `${colourOf(scene, seat)}` : "";
    element.classList.toggle("to-move", view.turn === seat);
    element.classList.toggle(
      "out",
      parts.some((part) => part.isOut?.(view, seat)),
    );
    element.classList.toggle("speaking", Boolean(saying));
    element.ariaLabel = [
      name,
      partner && t("table-your-partner"),
      held,
      view.turn === seat && t("table-to-move"),
    ]
      .filter(Boolean)
      .join(", ");

    drawFigure(scene);
    fill(
      nameLine,
      h("b.name", null, name),
      partner &&
        h("span.partner", { "aria-hidden": true }, icon("people"), h("span", null, t("table-partner"))),
      view.dealer === seat && dealerMark(),
    );
    const score = view.scores[seat];
    fill(
      standing,
      view.sides.length > 2 &&
        h("b.seat-score", { role: "img", "aria-label": t("table-seat-score", { score }) }, figure(score)),
      h("span.tally", null, answerOf(parts, (part) => part.tally?.(scene, seat)) ?? held),
    );
    fill(
      extras,
      parts.map((part) => part.seat?.(scene, seat)),
      seat !== scene.bottom && openHand(scene, seat),
    );
    speech.hidden = !saying;
    if (saying && speech.textContent !== saying) speech.textContent = saying;
    speech.classList.toggle("long-word", /\S{11}/.test(speech.textContent ?? ""));
  }

  return { element, plate, draw };
}
