// Pan at the browser table: everyone's melds in the place of the trick, and a control for each decision.

import { stylesheet } from "../shared/dom.js";
import { melding } from "./bench.js";
import { createCentre } from "./centre.js";
import { calling, discarding } from "./controls.js";
import { count } from "./count.js";
import { standings } from "./players.js";
import { isPan } from "./spreads.js";
import { say } from "./words.js";

/** @import {Table} from "../table/table.js" */

/** @type {Table} */
let live;

/** @type {import("../table/types.js").Plugin} */
export default {
  attach(table) {
    live = table;
  },
  centre(scene) {
    if (!isPan(scene.view)) return null;
    const centre = createCentre();
    centre.element.hidden = true;
    const sheets = ["table", "screens", "bench"].map((name) =>
      stylesheet(new URL(`${name}.css`, import.meta.url)),
    );
    Promise.all(sheets).then(() => {
      centre.element.hidden = false;
    });
    return centre;
  },
  controls: [melding((path, how) => live.request(path, how)), discarding, calling],
  facts: (scene) => isPan(scene.view) && standings(scene),
  say: (move, scene) => (isPan(scene.view) ? say(move, scene) : undefined),
  count: (finished, scene) => isPan(scene.view) && count(finished, scene),
};
