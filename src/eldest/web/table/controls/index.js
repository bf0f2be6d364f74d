// Picks the control for a decision, by its moves and never by the game's name.

import { plugins } from "../plugins.js";
import { bidding } from "./bids.js";
import { anything } from "./buttons.js";
import { discarding } from "./discard.js";
import { talking } from "./talk.js";
import { naming } from "./trumps.js";

/** @param {import("../types.js").View} view */
export function controlFor(view) {
  const controls = [
    ...plugins.flatMap((plugin) => plugin.controls ?? []),
    bidding,
    naming,
    discarding,
    talking,
  ];
  return controls.find((control) => control.suits(view)) ?? anything;
}
