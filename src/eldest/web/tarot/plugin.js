// Scarto and Ottocento at the browser table.

import { complain } from "../shared/dialog.js";
import { h, stylesheet } from "../shared/dom.js";
import { count } from "./count.js";
import { declaredBy, declaredSection, declaring, sayDeclaration } from "./declare.js";
import { openOrder } from "./order.js";
import { openProspects } from "./prospects.js";
import { saySignal, signalling } from "./signals.js";

/** @import {Table} from "../table/table.js" */
/** @import {Scene, View} from "../table/types.js" */

/** @param {View} view */
const isTarot = (view) => view.table.trump === "T";
/** @param {View} view */
const hasCombinations = (view) => isTarot(view) && "shown" in view.table;

/** @type {Table | undefined} */
let live;

/** @type {Table["request"]} */
const request = (path, how) => /** @type {Table} */ (live).request(path, how);

/** @param {Scene} scene */
function facts(scene) {
  /** @param {string} label @param {() => unknown} onclick */
  const button = (label, onclick) => h("button.fact.opens", { onclick, "aria-haspopup": "dialog" }, label);
  // A replay has a felt of its own, with no live table to ask.
  const playing = live?.felt?.cards === scene.cards && !scene.view.dealt;
  return h(
    "span.tarot-tools",
    null,
    button("Card order", () => openOrder(scene)),
    playing &&
      hasCombinations(scene.view) &&
      button("Combinations", () => openProspects(scene, request).catch(complain)),
  );
}

await stylesheet(new URL("tarot.css", import.meta.url));

/** @type {import("../table/types.js").Plugin} */
export default {
  attach(table) {
    live = table;
  },
  controls: [declaring(request), signalling],
  facts: (scene) => isTarot(scene.view) && facts(scene),
  seat: (scene, seat) => hasCombinations(scene.view) && declaredBy(scene, seat),
  say: (move, scene, seat) =>
    hasCombinations(scene.view) ? (sayDeclaration(move, scene, seat) ?? saySignal(move, scene)) : undefined,
  thisDeal: (scene) => hasCombinations(scene.view) && declaredSection(scene),
  count: (finished, scene) => isTarot(scene.view) && count(finished, scene),
};
