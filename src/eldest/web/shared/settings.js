// The player's settings, which hold on every page.

import { recall, remember } from "./storage.js";

const DEFAULTS = {
  name: "",
  /** @type {"slow" | "normal" | "fast" | "instant"} */
  speed: "normal",
  fourColour: false,
  autoPlay: false,
  sound: true,
  /** A second tap on one spot within this time is taken for a slip. */
  doubleTapMs: 400,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @returns {Settings} */
export function settings() {
  return { ...DEFAULTS, ...recall("settings", {}) };
}

/**
 * Store a change, and send the window a "settings" event.
 * @param {Partial<Settings>} change
 */
export function changeSettings(change) {
  remember("settings", { ...settings(), ...change });
  apply();
  dispatchEvent(new Event("settings"));
}

function apply() {
  document.documentElement.classList.toggle("four-colour", settings().fourColour);
}

apply();
