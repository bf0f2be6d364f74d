// Pieces of the table's dialogs.

import { h } from "../../shared/dom.js";
import { t } from "../../shared/messages.js";
import { nameOf } from "../people.js";

/** @import {Saying, Scene} from "../types.js" */
/** @import {Child} from "../../shared/dom.js" */

/** @param {Child} title @param {Child[]} content */
export const section = (title, ...content) => h("section.look-back", null, h("h3", null, title), content);

/**
 * @param {Saying[]} lines
 * @param {Scene} scene
 * @param {boolean} [byTrick]
 */
export function transcript(lines, scene, byTrick = false) {
  return h(
    "ol.transcript",
    null,
    lines.map(({ seat, text, trick = 0 }, place) =>
      h(
        "li",
        null,
        byTrick &&
          trick !== lines[place - 1]?.trick &&
          h("span.help", null, t("table-trick-number", { number: trick + 1 })),
        h("b", null, nameOf(scene, seat)),
        h("span", null, text),
      ),
    ),
  );
}
