// Where the screen has room, the last trick and the latest words stay beside the table.

import { fill, h } from "../shared/dom.js";
import { lastTrick, section, transcript } from "./dialogs/thisdeal.js";
import { sayings } from "./speech.js";

const LATEST = 8;

export function createMargin() {
  // The dialog "This deal" has all of it, so a screen reader is spared the repeat.
  const element = h("div.margin", { "aria-hidden": true });
  let drawn = "";

  /** @param {import("./types.js").Scene} scene */
  function draw(scene) {
    const plays = scene.view.table.last_trick ?? [];
    const said = sayings(scene).slice(-LATEST);
    const wanted = JSON.stringify([plays, said, scene.bottom, scene.seats.map((sitter) => sitter.name)]);
    if (wanted === drawn) return;
    drawn = wanted;
    fill(
      element,
      plays.length > 0 && lastTrick(scene),
      said.length > 0 && section("Said", transcript(said, scene)),
    );
  }

  return { element, draw };
}
