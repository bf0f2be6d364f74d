// The end of a deal of Pan. With up to sixteen paying, it lists each collection once, and one's own chips in full.

import { h } from "../shared/dom.js";
import { say, t } from "../shared/messages.js";
import { countLine } from "../table/dialogs/count.js";
import { nameOf } from "../table/people.js";
import { fanned, meldsOf } from "./spreads.js";
import { news } from "./words.js";

/** @import {Finished, Item, Scene} from "../table/types.js" */

/** @param {Finished} finished @param {Scene} scene */
export function count({ result, view }, scene) {
  const { winner } = view.table;
  /** @type {Map<string, Item>} */
  const own = new Map();
  for (const item of result.items.filter(({ seats }) => seats[0] === view.seat)) {
    const key = item.points < 0 ? say(item, "text") : String(own.size);
    own.set(key, { ...item, points: item.points + (own.get(key)?.points ?? 0) });
  }
  const collected = result.items.filter((item) => item.points > 0 && item.seats[0] !== view.seat);
  /** @param {string} title @param {HTMLElement[]} lines */
  const section = (title, lines) =>
    lines.length > 0 && h("section.look-back", null, h("h3", null, title), h("ul.count", null, lines));
  return [
    h(
      "section.look-back.pan-winner",
      null,
      h("h3", null, news(scene)),
      typeof winner === "number" && meldsOf(view, winner).map((meld) => fanned(meld, scene.cards)),
    ),
    section(
      t("panguingue-table-your-chips"),
      [...own.values()].map((item) => countLine(item, scene, true)),
    ),
    section(
      t(view.seat === null ? "panguingue-table-collected" : "panguingue-table-collected-by-others"),
      collected.map((item) => countLine(item, scene, true, nameOf(scene, item.seats[0]))),
    ),
  ];
}
