// What all games of tricks share at the table.

import { t } from "../../shared/messages.js";
import { offerAnything } from "../buttons.js";
import { who } from "../people.js";
import { bidding } from "./bids.js";
import { createTrick } from "./centre.js";
import { discarding } from "./discard.js";
import { captured, facts, tally, underSeat } from "./facts.js";
import { margin, thisDeal } from "./looking-back.js";
import { talking } from "./talk.js";
import { naming } from "./trumps.js";
import { buttonFor, labelCall, sayCall, sayings } from "./words.js";

/** @type {import("../types.js").Control} */
const playing = {
  mount(desk) {
    const { trick, trump } = desk.view.table;
    const lead = trump === null ? "table-your-lead-makes-trumps" : "table-your-lead";
    offerAnything(desk, t(trick?.length ? "table-your-play" : lead));
  },
};

/** @type {import("../types.js").Part} */
export default {
  centre: createTrick,
  controls: { cards: playing, bids: bidding, trumps: naming, discard: discarding, talk: talking },
  facts,
  side: captured,
  tally,
  seat: underSeat,
  isOut: ({ table }, seat) => Boolean(table.folded?.[seat]),
  say: sayCall,
  label: labelCall,
  button: buttonFor,
  sayings,
  thisDeal,
  margin,
  headline(scene) {
    const { bidder, made, passed } = scene.view.table;
    if (passed?.every(Boolean)) return t("table-all-passed");
    return (
      typeof made === "boolean" &&
      typeof bidder === "number" &&
      t(made ? "table-made-it" : "table-went-down", who(scene, [bidder]))
    );
  },
};
