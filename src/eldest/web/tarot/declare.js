// Ottocento's declarations: making one, and seeing the others'.

import { openDialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { say, t } from "../shared/messages.js";
import { latest } from "../shared/requests.js";
import { choices, movesOf } from "../table/buttons.js";
import { section } from "../table/dialogs/sections.js";
import { nameOf, who } from "../table/people.js";
import { cardIn } from "../table/speech.js";

/** @import {Control, Scene, View} from "../table/types.js" */
/** @typedef {import("../shared/schema.js").Line} Line */
/** @typedef {import("../shared/schema.js").Declared} Verdict */

/**
 * The best declaration starts raised, so one tap makes it. Any other choice is scored as it is made.
 * @type {Control}
 */
export const declaring = {
  suits: (view) => movesOf(view, "show").length > 0,
  mount(desk) {
    const { view } = desk;
    /** @type {string[]} */
    const shown = view.table.shown?.[view.seat ?? 0] ?? [];
    const useful = [...movesOf(view, "show"), ...shown];
    const best = view.hand.filter((card) => useful.includes(card));
    const ask = latest(desk.request);
    /** What the server says of the cards that are raised now. @type {Verdict | null} */
    let verdict = null;

    const status = h("p.declaration", { role: "status" });
    const restore = h("button.button", { onclick: () => desk.select(best) }, t("tarot-table-my-best"));
    const confirm = h("button.button.primary", {
      "data-declare": true,
      onclick: () => desk.play(...(verdict?.moves ?? [])),
    });
    const decline = h(
      "button.button",
      { "data-move": "done", onclick: () => desk.play("done") },
      t("tarot-table-nothing"),
    );

    function draw() {
      const points = verdict && !verdict.fault ? verdict.points : 0;
      confirm.disabled = !points;
      confirm.textContent = points ? t("tarot-table-declare-points", { points }) : t("tarot-table-declare");
      const lines = verdict?.lines.map((line) =>
        h("span", null, `${say(line, "name")} `, h("b", null, line.points), " "),
      );
      if (!verdict) fill(status, t("tarot-table-counting"));
      else fill(status, say(verdict, "fault") || (points ? lines : t("tarot-table-declare-help")));
    }

    /** @param {string[]} cards */
    async function onChange(cards) {
      restore.hidden = cards.length === best.length;
      verdict = null;
      draw();
      try {
        verdict = await ask("/declaration", { body: { cards }, signal: desk.signal });
        draw();
      } catch (error) {
        restore.hidden = false;
        fill(status, /** @type {Error} */ (error).message);
      }
    }

    desk.prompt(t("tarot-table-declare-raised"));
    desk.choose({ cards: best, many: true, onChange });
    desk.panel(status, choices(view.legal_moves.includes("done") && decline, restore, confirm));
    desk.select(best);
  },
};

/** What a seat scored by declaring. @param {View} view @param {number} seat */
function pointsDeclared({ history }, seat) {
  const at = history.findIndex(
    (event) => event.type === "move" && event.seat === seat && event.move === "done",
  );
  let points = 0;
  for (const event of at < 0 ? [] : history.slice(at + 1)) {
    if (event.type !== "score") break;
    points += event.points;
  }
  return points;
}

/** @param {string} move @param {Scene} scene @param {number} seat */
export function sayDeclaration(move, { view }, seat) {
  if (move.startsWith("show ")) return "";
  if (move !== "done") return undefined;
  const points = pointsDeclared(view, seat);
  return points ? t("tarot-table-said-declare", { points }) : "";
}

/** A seat's declared cards, and whether each has been played. @param {View} view @param {number} seat */
function declaredCards({ table, history }, seat) {
  const played = history.flatMap((event) =>
    event.type === "move" && event.seat === seat ? [cardIn(event.move)] : [],
  );
  return (table.shown?.[seat] ?? []).map((card) => {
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
      "aria-label": t("tarot-table-has-shown", {
        name: nameOf(scene, seat),
        cards: held.map(({ card }) => scene.cards.name(card)),
      }),
      vars: { "--count": held.length },
      onclick: () => openDialog({ title: t("tarot-table-declarations"), body: declaredSection(scene) }),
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
      h(
        "span.placed",
        { class: gone ? "gone" : null },
        cards.face(card),
        gone && h("small", null, t("tarot-table-played")),
      ),
    );
    const title = t(points ? "tarot-table-declared-by" : "tarot-table-shown-by", {
      ...who(scene, [seat]),
      points,
    });
    return declared.length > 0 && section(title, h("div.spread", null, faces));
  });
}
