// The bots' strengths.

import { t } from "./messages.js";
import { recall } from "./storage.js";

export const USUAL_BOT = "strong";

/** @type {Record<string, string>} */
const TITLES = {
  random: "shared-bot-random",
  casual: "shared-bot-casual",
  instinct: "shared-bot-instinct",
  strong: "shared-bot-strong",
};

/** The strength that the player last chose. */
export const chosenBot = () => recall("bot", USUAL_BOT);

/** A host's own bot has only its name. @param {string} name */
export const botTitle = (name) => (Object.hasOwn(TITLES, name) ? t(TITLES[name]) : name);
