// Figures, dates and titles, in the reader's language.

import { language, t } from "../shared/messages.js";

/** @import {Format, Round, State} from "./types.js" */

/** The reader's own country writes the date, if it is one of this language. */
export const REGIONAL = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;

const NUMBERS = new Intl.NumberFormat(language, { useGrouping: false });
const DAYS = new Intl.DateTimeFormat(REGIONAL, {
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
});

/** @param {number} number */
export const figure = (number) => NUMBERS.format(number).replace("-", "−");

/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${figure(number)}` : figure(number));

/** "2½" @param {number} won */
export const halves = (won) => (won % 1 ? `${Math.floor(won) || ""}½` : figure(won));

/** At noon, so that no time zone moves it. @param {string} date as 2027-03-21 */
export const day = (date) => DAYS.format(new Date(`${date}T12:00`));

/** @type {Record<Format, [title: string, help: string]>} */
export const FORMATS = {
  swiss: ["event-swiss", "event-swiss-help"],
  league: ["event-league", "event-league-help"],
  groups: ["event-groups", "event-groups-help"],
  duplicate: ["event-duplicate", "event-duplicate-help"],
};

/** @param {number} places in the bracket */
export function stageTitle(places) {
  if (places === 2) return t("event-final");
  if (places === 4) return t("event-semi-finals");
  return places === 8 ? t("event-quarter-finals") : t("event-last", { count: places });
}

/** @param {State} state @param {Round} round */
export function roundTitle(state, round) {
  if (round.bracket.length) return stageTitle(round.bracket.length);
  const rounds =
    state.format === "league" ? state.rounds.length + state.fixtures.length : state.planned_rounds;
  return rounds
    ? t("event-round-of", { round: round.number, rounds })
    : t("event-round-number", { round: round.number });
}

/** @param {number} group */
export const groupTitle = (group) => t("event-group-number", { group: group + 1 });

/** Whether a round without an opponent is a win. @param {State} state */
export const byesWin = (state) => state.planned_rounds !== null;

/** @param {State} state */
export function winnersLine(state) {
  const first = state.standings
    .filter((line) => line.place === 1)
    .map((line) => state.entrants[line.entrant].name);
  return t("event-winners", { names: first, count: first.length });
}
