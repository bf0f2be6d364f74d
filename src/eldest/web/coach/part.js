// Help at a live table: hints, and the notes of a guided deal.

import { guide } from "./guide.js";
import { addHint } from "./hint.js";
import { clearNote } from "./note.js";

/** @type {import("../table/types.js").Part} */
export default {
  styles: [new URL("coach.css", import.meta.url)],
  attach(table) {
    table.addEventListener("ready", () => addHint(table));
    table.addEventListener("withdrawn", () => clearNote(table));
    guide(table);
  },
};
