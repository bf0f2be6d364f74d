// The button that starts a game's guided first deal.

import { api } from "../shared/api.js";
import { complain } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { keepSeat } from "../shared/seats.js";
import { settings } from "../shared/settings.js";
import { site } from "../shared/site.js";
import { recall, remember } from "../shared/storage.js";

/**
 * @typedef {{game: string, players: number, title: string, intro: string, outro: string,
 *   notes: Record<string, string>, advice: string[], record: string}} Guide
 * @typedef {{id: string, guide: Guide, introduced: boolean, noted: Record<string, number>}} Lesson
 *   a guided table, and the version at which each kind of decision first came up
 */

const LESSONS_KEPT = 10;

/** @type {Promise<Guide[]> | undefined} */
let guides;

/** @param {Guide} guide */
async function begin(guide) {
  const seats = ["human", ...Array(guide.players - 1).fill("casual")];
  const body = { record: guide.record, name: settings().name || "Player", seats };
  const { id, token } = await api("/api/tables", { body });
  keepSeat(id, token);
  const lesson = { id, guide, introduced: false, noted: {} };
  remember("lessons", [lesson, ...recall("lessons", [])].slice(0, LESSONS_KEPT));
  location.assign(site(`#table=${id}`));
}

/** It stays hidden for a game that has no guide. @param {{name: string}} game */
export function guidedDeal({ name }) {
  const button = h("button.button", { hidden: true }, "Learn with a guided deal");
  guides ??= api("/api/guides").catch(() => {
    guides = undefined;
    return [];
  });
  guides.then((all) => {
    const guide = all.find(({ game }) => game === name);
    if (!guide) return;
    button.hidden = false;
    button.addEventListener("click", async () => {
      button.disabled = true;
      await begin(guide).catch(complain);
      button.disabled = false;
    });
  });
  return button;
}
