// The button that starts a game's guided first deal.

import { complain } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { language, t } from "../shared/messages.js";
import { makeTable } from "../shared/newtable.js";
import { send } from "../shared/requests.js";
import { site } from "../shared/site.js";
import { recall, remember } from "../shared/storage.js";

/**
 * @typedef {{game: string, players: number, title: string, intro: string, outro: string,
 *   notes: Record<string, string>, advice: string[], record: string, language?: string}} Guide
 * @typedef {{id: string, guide: Guide, introduced: boolean, noted: Record<string, number>}} Lesson
 *   a guided table, and the version at which each kind of decision first came up
 */

const LESSONS_KEPT = 10;

/** @type {Promise<Guide[]> | undefined} */
let guides;

/** @param {Guide} guide @param {AbortSignal} signal */
async function begin(guide, signal) {
  const seats = ["human", ...Array(guide.players - 1).fill("casual")];
  const id = await makeTable({ record: guide.record, seats }, { signal });
  const lesson = { id, guide, introduced: false, noted: {} };
  remember("lessons", [lesson, ...recall("lessons", [])].slice(0, LESSONS_KEPT));
  location.assign(site(`#table=${id}`));
}

/** It stays hidden for a game that has no guide. @param {{name: string}} game */
export function guidedDeal({ name }) {
  const button = h("button.button", { hidden: true }, t("coach-learn"));
  guides ??= send(`/api/guides?lang=${language}`, { quiet: true }).catch(() => {
    guides = undefined;
    return [];
  });
  guides.then((all) => {
    const guide = all.find(({ game }) => game === name);
    if (!guide) return;
    button.hidden = false;
    button.addEventListener("click", () => {
      // A late answer must not open the table for someone who has gone on to something else.
      const left = new AbortController();
      const { signal } = left;
      button.closest("dialog")?.addEventListener("close", () => left.abort(), { signal });
      addEventListener("hashchange", () => left.abort(), { signal });
      begin(guide, signal).catch(complain);
    });
  });
  return button;
}
