// The lines of a count, each with its cards.

import { cardNames } from "../shared/cardnames.js";
import { h } from "../shared/dom.js";
import { say } from "../shared/messages.js";
import { figure } from "../shared/words.js";

/**
 * @typedef {{text: string, points: number, cards: string[], counted?: boolean}} Line
 */

/**
 * @param {Line[]} lines
 * @param {import("../cards/index.js").Pack | null} pack
 * @param {string} art the pack's name
 */
export function working(lines, pack, art) {
  const { name } = cardNames(art);
  return h(
    "ul.working",
    null,
    lines.map((line) => {
      const { points, cards, counted = true } = line;
      return h(
        "li",
        { class: !counted && "uncounted" },
        h("span", null, say(line, "text")),
        h("b", null, counted ? figure(points) : points ? `(${figure(points)})` : ""),
        pack &&
          cards.length > 0 &&
          h(
            "span.small-cards",
            { role: "img", "aria-label": cards.map((card) => name(card)).join(", ") },
            cards.map((card) => h("span", null, pack.face(card))),
          ),
      );
    }),
  );
}
