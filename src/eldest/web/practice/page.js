// What the pages of practice have in common.

import { allGames, gameCalled, titleOf } from "../front/games.js";
import { fill, h, stylesheet } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
import { setTitle, siteHeader } from "../shared/header.js";
import { language, t } from "../shared/messages.js";
import { send } from "../shared/requests.js";
import { keepSeat } from "../shared/seats.js";
import { settings } from "../shared/settings.js";
import { practiceLinks } from "./ways-in.js";

/** @import {Game} from "../shared/api.js" */
/** @import {Child} from "../shared/dom.js" */

/** @type {Record<string, string>} */
export const THEMES = {
  bid: "puzzle-theme-bid",
  discard: "puzzle-theme-discard",
  lead: "puzzle-theme-lead",
  counter: "puzzle-theme-counter",
  follow: "puzzle-theme-follow",
  ending: "puzzle-theme-ending",
  meld: "puzzle-theme-meld",
};

export const loadStyles = () => stylesheet(new URL("practice.css", import.meta.url));

/** @param {string} name @param {AbortSignal} signal */
export async function findGame(name, signal) {
  const [games] = await Promise.all([allGames(signal), loadStyles()]);
  const game = gameCalled(games, name);
  if (!game) throw new Error(t("front-none-named", { name: name.slice(0, 40) }));
  return { game, games, title: titleOf(game) };
}

/** @param {string} title @param {Child[]} content */
export function showPage(title, ...content) {
  setTitle(title);
  fill(document.body, siteHeader(), h("main.page.narrow.practice", null, h("h1", null, title), content));
}

/**
 * @param {string} label
 * @param {[string, string][]} choices each value with its label
 * @param {string} chosen
 * @param {(value: string) => void} onChange
 */
export function menu(label, choices, chosen, onChange) {
  const options = choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  const select = h("select", { onchange: () => onChange(select.value) }, options);
  return labelled(label, select);
}

/** The same page for another game, and the other pages for this one. @param {string} page @param {{game: Game, games: Game[]}} found */
export function elsewhere(page, { game, games }) {
  /** @type {[string, string][]} */
  const titles = games.map((one) => [one.name, titleOf(one)]);
  titles.sort(([, a], [, b]) => a.localeCompare(b, language));
  return h(
    "nav.elsewhere",
    { "aria-label": t("progress-practice") },
    menu(t("progress-game"), titles, game.name, (name) => location.replace(`#${page}=${name}`)),
    h("p.row", null, practiceLinks(game, page)),
  );
}

/** Make a table of set deals, and keep its seat. @param {string} path @param {object} wishes @param {AbortSignal} signal
 * @returns {Promise<string>} its id */
export async function sitDown(path, wishes, signal) {
  const body = { name: settings().name || t("shared-player"), ...wishes };
  const { id, token } = await send(path, { body, signal, patience: 10_000 });
  keepSeat(id, token);
  return id;
}

/** @param {string} day a UTC date */
export const dayInWords = (day) =>
  new Date(day).toLocaleDateString(language, {
    day: "numeric",
    month: "long",
    year: "numeric",
    timeZone: "UTC",
  });
