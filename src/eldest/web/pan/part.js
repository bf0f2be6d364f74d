// Pan at the table: everyone's melds in the place of the trick, and a control for each decision.

import { movesOf } from "../table/buttons.js";
import { melding } from "./bench.js";
import { createCentre } from "./centre.js";
import { calling, discarding } from "./controls.js";
import { count } from "./count.js";
import { standings } from "./players.js";
import { labelMove, sayMove } from "./words.js";

/** @param {import("../table/types.js").View} view */
const mayMeld = (view) => movesOf(view, "meld").length > 0;

/** @type {import("../table/types.js").Control} */
const anyTurn = {
  mount(desk) {
    const short = movesOf(desk.view, "discard").length ? discarding : calling;
    (mayMeld(desk.view) ? melding : short).mount(desk);
  },
  manual: mayMeld,
};

/** @type {import("../table/types.js").Part} */
export default {
  styles: ["table", "bench", "screens"].map((name) => new URL(`${name}.css`, import.meta.url)),
  centre: createCentre,
  controls: { meld: anyTurn },
  margin: standings,
  isOut: ({ table }, seat) => !table.in?.[seat],
  say: sayMove,
  label: labelMove,
  count,
};
