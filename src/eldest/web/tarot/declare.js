// Ottocento's declarations: making one, and seeing the others'.

import { complain, openDialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { movesOf } from "../table/controls/buttons.js";
import { section } from "../table/dialogs/thisdeal.js";
import { nameOf } from "../table/people.js";
import { cardIn } from "../table/speech.js";

/** @import {Control, Scene, View} from "../table/types.js" */
/** @typedef {import("../table/table.js").Table["request"]} Request */
/** @typedef {{name: string, points: number, cards: string[]}} Line */
/** @typedef {{cards: string[], points: number, lines: Line[], fault: string | null, moves: string[]}} Verdict */

/**
 * The best declaration starts raised, so one tap makes it. Any other choice is scored as it is made.
 * @param {Request} request
 * @returns {Control}
 */
export const declaring = (request) => ({
  suits: (view) => view.phase === "declare" && "shown" in view.table,
  mount(desk) {
    const { view } = desk;
    /** @type {string[]} */
    const shown = view.table.shown[view.seat ?? 0];
    const useful = [...movesOf(view, "show"), ...shown];
    const best = view.hand.filter((card) => useful.includes(card));
    /** @type {Promise<Verdict | null>} */
    let asked;

    const status = h("p.declaration", { role: "status" });
    const restore = h("button.button", { onclick: () => desk.select(best) }, "My best");
    const confirm = h("button.button.primary", { "data-declare": true, onclick: declare }, "Declare");
    const decline = h("button.button", { "data-move": "done", onclick: () => desk.play("done") }, "Nothing");

    async function declare() {
      const verdict = await asked;
      if (verdict?.moves.length) await desk.play(...verdict.moves);
      else if (!verdict) desk.select(best);
    }

    /** @param {string[]} cards */
    async function onChange(cards) {
      restore.hidden = cards.length === best.length;
      const mine = request("/declaration", { body: { cards } }).catch((error) => {
        if (status.isConnected) complain(error);
        return null;
      });
      asked = mine;
      /** @type {Verdict | null} */
      const verdict = await mine;
      if (asked !== mine || !verdict) return;
      confirm.disabled = !verdict.points || Boolean(verdict.fault);
      confirm.textContent = confirm.disabled ? "Declare" : `Declare ${verdict.points}`;
      fill(
        status,
        verdict.fault ??
          (verdict.points
            ? verdict.lines.map((line) => h("span", null, `${line.name} `, h("b", null, line.points), " "))
            : "It scores at once, but the others see your cards."),
      );
    }

    desk.prompt("Declare the raised cards?");
    desk.choose({ cards: best, many: true, onChange });
    desk.panel(
      status,
      h("div.choices", null, view.legal_moves.includes("done") && decline, restore, confirm),
    );
    desk.select(best);
  },
});

/** What a seat scored by declaring. @param {View} view @param {number} seat */
function pointsDeclared({ history }, seat) {
  let at = history.findIndex((event) => event.seat === seat && event.move === "done") + 1;
  let points = 0;
  while (at && history[at]?.type === "score") points += history[at++].points;
  return points;
}

/** @param {string} move @param {Scene} scene @param {number} seat */
export function sayDeclaration(move, { view }, seat) {
  if (move.startsWith("show ")) return "";
  if (move !== "done") return undefined;
  const points = pointsDeclared(view, seat);
  return points ? `Declare ${points}` : "";
}

/** A seat's declared cards, and whether each has been played. @param {View} view @param {number} seat */
function declaredCards({ table, history }, seat) {
  const played = history
    .filter((event) => event.type === "move" && event.seat === seat)
    .map((event) => cardIn(event.move));
  return /** @type {string[]} */ (table.shown[seat]).map((card) => {
    const at = played.indexOf(card);
    if (at >= 0) played.splice(at, 1);
    return { card, gone: at >= 0 };
  });
}

/** Under a player's name: the declared cards that he still holds. @param {Scene} scene @param {number} seat */
export function declaredBy(scene, seat) {
  const held = declaredCards(scene.view, seat).filter(({ gone }) => !gone);
  if (!held.length || seat === scene.bottom || scene.hands) return null;
  return h(
    "button.declared",
    {
      "aria-label": `${nameOf(scene, seat)} has shown ${held.map(({ card }) => scene.cards.name(card)).join(", ")}`,
      vars: { "--count": held.length },
      onclick: () => openDialog({ title: "Declarations", body: declaredSection(scene) }),
    },
    held.map(({ card }) => scene.cards.face(card)),
  );
}

/** @param {Scene} scene */
export function declaredSection(scene) {
  const { view, cards } = scene;
  return view.hand_sizes.map((_, seat) => {
    const declared = declaredCards(view, seat);
    const points = pointsDeclared(view, seat);
    const faces = declared.map(({ card, gone }) =>
      h("span.placed", { class: gone ? "gone" : null }, cards.face(card), gone && h("small", null, "played")),
    );
    const title = `${nameOf(scene, seat)} ${points ? `declared ${points}` : "showed"}`;
    return declared.length > 0 && section(title, h("div.spread", null, faces));
  });
}
