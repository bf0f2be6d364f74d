// This browser's events, and the form for a new one.

import { gamesNearby, titleOf } from "../front/games.js";
import { catalog } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { labelled, segmented, toggle } from "../shared/fields.js";
import { setTitle } from "../shared/header.js";
import { houseRules, usualRules } from "../shared/houserules.js";
import { language, t } from "../shared/messages.js";
import { persist, send } from "../shared/requests.js";
import { recall, remember } from "../shared/storage.js";
import { numberBox, numberIn } from "./forms.js";
import { entrantsField } from "./pasting.js";
import { restoreEvents, shelve, shelved } from "./shelf.js";
import { FORMATS } from "./words.js";

/** @import {Game} from "../shared/api.js" */
/** @import {Format} from "./types.js" */

/** @param {HTMLElement} main @param {URLSearchParams} link @param {AbortSignal} signal */
export async function showStart(main, link, signal) {
  setTitle(t("event-events"));
  const mine = h("section");
  fill(main, h("h1", null, t("event-events")), h("p", null, t("event-about")), mine);
  drawShelf(mine);
  restoreEvents().then(() => drawShelf(mine));
  const [all, offered, leagues] = await Promise.all([
    persist(catalog, { signal }),
    send("/api/event-games", { signal }),
    send("/api/leagues", { signal }),
  ]);
  const games = all
    .filter((game) => game.name in offered.games)
    .map((game) => ({ ...game, page_options: { ...game.page_options, ...offered.games[game.name] } }));
  main.append(newEventForm(games, leagues.games, link.get("game"), signal));
}

/** @param {HTMLElement} section */
function drawShelf(section) {
  const rows = shelved().map(({ id, title, token }) =>
    h(
      "a.button",
      { href: `#${new URLSearchParams({ event: id })}` },
      title ?? t("event-untitled"),
      token && h("span.tag", null, t("event-you-organise")),
    ),
  );
  fill(section, rows.length > 0 && [h("h2", null, t("event-yours")), h("div.choices", null, rows)]);
}

/** @template T @param {T[]} items */
function shuffled(items) {
  const lots = crypto.getRandomValues(new Uint32Array(items.length));
  return [...items.keys()].sort((a, b) => lots[a] - lots[b]).map((place) => items[place]);
}

/** @param {Game[]} games @param {string[]} leagueGames @param {string | null} wanted @param {AbortSignal} signal */
function newEventForm(games, leagueGames, wanted, signal) {
  const draft = recall("event.draft", {
    title: "",
    entrants: "",
    game: "",
    format: /** @type {Format} */ ("swiss"),
  });
  const sorted = [...games].sort((a, b) => titleOf(a).localeCompare(titleOf(b), language));
  const named = (/** @type {unknown} */ name) => games.find((game) => game.name === name);
  let game = named(wanted) ?? named(draft.game) ?? gamesNearby(games)[0] ?? sorted[0];
  let rules = usualRules(game);
  const flags = { lots: true, twice: false, penalties: false };

  const title = h("input", { maxlength: 80, value: draft.title });
  const entrants = entrantsField(t("event-entrants"), draft.entrants, 6, signal);
  const picker = h(
    "select",
    null,
    sorted.map((one) => h("option", { value: one.name, selected: one === game }, titleOf(one))),
  );
  const start = h("input", { type: "date" });
  const automatic = { placeholder: t("event-automatic") };
  const numbers = {
    rounds: { label: t("event-rounds"), box: numberBox(null, automatic) },
    days_apart: { label: t("event-days-apart"), box: numberBox(7) },
    groups: { label: t("event-group-count"), box: numberBox(null, automatic) },
    advance: { label: t("event-advance"), box: numberBox(2) },
    minutes: { label: t("event-minutes"), box: numberBox(null), help: t("event-minutes-help") },
    cap: { label: t("event-cap"), box: numberBox(null), help: t("event-cap-help") },
    legs: { label: t("event-legs"), box: numberBox(1), help: t("event-legs-help") },
  };
  /** @param {{label: string, box: HTMLElement, help?: string}} number */
  const ask = ({ label, box, help }) => labelled(label, box, help);
  /** @param {keyof typeof flags} flag @param {string} label @param {string} [help] */
  const option = (flag, label, help) =>
    toggle(label, flags[flag], (on) => Object.assign(flags, { [flag]: on }), help);
  const [ofFormat, ofGame, fault] = [h("div"), h("div"), h("p.error", { role: "alert" })];

  function drawFormat() {
    const fields = {
      swiss: () => ask(numbers.rounds),
      duplicate: () => ask(numbers.rounds),
      league: () => [
        option("twice", t("event-home-and-away")),
        labelled(t("event-start"), start),
        ask(numbers.days_apart),
      ],
      groups: () => [ask(numbers.groups), ask(numbers.advance)],
    };
    fill(ofFormat, h("p.help.format-help", null, t(FORMATS[draft.format][1])), fields[draft.format]());
  }

  function drawGame() {
    const legs = leagueGames.includes(game.name) && [
      ask(numbers.legs),
      option("penalties", t("event-penalties")),
    ];
    fill(ofGame, houseRules(game, rules, undefined, { signal }).options, legs);
  }

  const keepDraft = () =>
    remember("event.draft", { ...draft, title: title.value, entrants: entrants.box.value, game: game.name });

  picker.addEventListener("change", () => {
    game = named(picker.value) ?? game;
    rules = usualRules(game);
    drawGame();
    keepDraft();
  });

  async function make() {
    const asked = Object.entries(numbers).filter(([, { box }]) => box.isConnected);
    const given = asked.map(([name, { box, label }]) => [name, numberIn(box, label) ?? undefined]);
    const names = await entrants.names();
    const league = draft.format === "league";
    const body = {
      ...Object.fromEntries(given),
      game: game.name,
      options: rules.options,
      title: title.value.trim() || titleOf(game),
      format: draft.format,
      entrants: flags.lots ? shuffled(names) : names,
      home_and_away: league && flags.twice,
      start: (league && start.value) || null,
      penalties: flags.penalties && leagueGames.includes(game.name),
    };
    const { id, token } = await send("/api/events", { body, signal });
    shelve(id, { token, title: body.title });
    remember("event.draft", { ...draft, title: "", entrants: "", game: game.name });
    location.hash = `#${new URLSearchParams({ event: id })}`;
  }

  const go = h("button.button.primary.wide", { type: "submit" }, t("event-make"));
  const formats = /** @type {Format[]} */ (Object.keys(FORMATS));
  const form = h(
    "form.panel",
    { novalidate: true, oninput: keepDraft },
    h("h2", null, t("event-new")),
    labelled(t("event-title"), title),
    labelled(t("event-game"), picker),
    entrants.element,
    option("lots", t("event-draw-lots"), t("event-draw-lots-help")),
    segmented(
      t("event-format"),
      formats.map((format) => [format, t(FORMATS[format][0])]),
      draft.format,
      (format) => {
        draft.format = format;
        drawFormat();
        keepDraft();
      },
    ),
    ofFormat,
    ask(numbers.minutes),
    h("details", null, h("summary", null, t("event-house-rules")), ask(numbers.cap), ofGame),
    fault,
    go,
  );
  let making = false;
  form.addEventListener("submit", async (submitted) => {
    submitted.preventDefault();
    if (making) return;
    making = true;
    fault.textContent = "";
    await make().catch((error) => {
      fault.textContent = error.message;
    });
    making = false;
  });
  drawFormat();
  drawGame();
  return form;
}
