// Pan at the table: everyone's melds in the place of the trick, and a control for each decision.

import { melding } from "./bench.js";
import { createCentre } from "./centre.js";
import { calling, discarding } from "./controls.js";
import { count } from "./count.js";
import { standings } from "./players.js";
import { labelMove, sayMove } from "./words.js";

/** @type {import("../table/types.js").Part} */
export default {
  styles: ["table", "bench", "screens"].map((name) => new URL(`${name}.css`, import.meta.url)),
  centre: createCentre,
  controls: { meld: melding, discard: discarding, buttons: calling },
  margin: standings,
  isOut: ({ table }, seat) => !table.in[seat],
  say: sayMove,
  label: labelMove,
  count,
};
