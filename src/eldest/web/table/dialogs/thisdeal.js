// What a player may look back at in a deal. Unless a part of the game knows better, it is the list of moves.

import { openDialog } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { t } from "../../shared/messages.js";
import { sayings } from "../speech.js";
import { section, transcript } from "./sections.js";

/** @param {import("../types.js").Scene} scene */
export function openThisDeal(scene) {
  const sections = scene.parts.flatMap((part) => (part.thisDeal ? [part.thisDeal(scene)] : []));
  const said = sections.length ? [] : sayings(scene);
  const moves = said.length ? transcript(said, scene) : h("p.help", null, t("table-no-move-yet"));
  openDialog({
    title: t("table-this-deal-title"),
    body: sections.length ? sections : section(t("table-moves"), moves),
  });
}
