// Help at a live table: hints, and the notes of a guided deal.

import { stylesheet } from "../shared/dom.js";
import { guide } from "./guide.js";
import { addHint } from "./hint.js";
import { clearNote } from "./note.js";

/** @type {import("../table/types.js").Plugin} */
export default {
  attach(table) {
    stylesheet(new URL("coach.css", import.meta.url));
    table.addEventListener("ready", () => addHint(table));
    let version = -1;
    table.addEventListener("state", () => {
      if (table.state.version !== version) clearNote(table);
      version = table.state.version;
    });
    guide(table);
  },
};
