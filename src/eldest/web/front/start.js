// The way into a game: one button to play, and house rules for those who look.

import { practiceLinks } from "../practice/ways-in.js";
import { botTitle, chosenBot, USUAL_BOT } from "../shared/bots.js";
import { complain, openDialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { segmented } from "../shared/fields.js";
import { houseRules, usualRules } from "../shared/houserules.js";
import { say, t } from "../shared/messages.js";
import { startTable } from "../shared/newtable.js";
import { send } from "../shared/requests.js";
import { site } from "../shared/site.js";
import { remember } from "../shared/storage.js";
import { againstBots, lastRules, rememberRules } from "./choices.js";
import { familyLink, hasRelatives } from "./family-links.js";
import { titleOf } from "./games.js";
import { WAYS_IN } from "./plugins.js";

/** @import {Game} from "../shared/api.js" */
/** @import {Rules} from "../shared/houserules.js" */

/** It fills itself in when the server has said which bots it has. @param {AbortSignal} signal */
function strengthField(signal) {
  const element = h("div");
  /** @param {{name: string, about: string}[]} bots */
  function draw(bots) {
    const about = h("p.help");
    /** @param {string} name */
    function pick(name) {
      remember("bot", name);
      const bot = bots.find((one) => one.name === name);
      about.textContent = say(bot, "about");
    }
    if (!bots.some(({ name }) => name === chosenBot())) remember("bot", USUAL_BOT);
    /** @type {[string, string][]} */
    const choices = bots.map(({ name }) => [name, botTitle(name)]);
    const field = segmented(t("front-strength"), choices, chosenBot(), pick);
    field.append(about);
    pick(chosenBot());
    fill(element, field);
  }
  send("/api/bots", { quiet: true, signal }).then(draw, complain);
  return element;
}

/**
 * One button; or, for a game whose players are divided and until they have said, one for each answer.
 * @param {Game} game
 * @param {Rules} rules
 * @param {(options: Rules["options"]) => void} play
 */
function playButtons({ question, presets }, rules, play) {
  const answered = presets.some((preset) =>
    Object.keys(preset.options).some((name) => name in rules.options),
  );
  if (answered || !question)
    return h("button.button.primary", { autofocus: true, onclick: () => play({}) }, t("front-play"));
  return [
    h("p", null, h("b", null, question.text), " ", t("front-question")),
    presets.map(({ title, options }) =>
      h(
        "button.button.primary.answer",
        { onclick: () => play(options) },
        title,
        h("small", null, question.answers[title]),
      ),
    ),
  ];
}

/**
 * @param {Game} game
 * @param {Game[]} games among which to look for its relatives
 * @param {AbortSignal} visit
 * @param {number} [players] in place of last time's
 */
export function openStart(game, games, visit, players) {
  const closed = new AbortController();
  const { signal } = closed;
  visit.addEventListener("abort", () => closed.abort(), { signal });
  const rules = lastRules(game);
  rules.players = players ?? rules.players;
  let sound = usualRules(game);
  const actions = h("div.ways-in");
  const folded = h("details.house-rules");

  const form = houseRules(game, rules, onChange, {
    signal: visit,
    onVerdict(good) {
      if (good) sound = structuredClone(rules);
      else folded.open = true;
      if (!good) rememberRules(game, sound);
    },
  });

  function onChange() {
    rememberRules(game, rules);
    if (actions.querySelector(".answer")) fill(actions, playButtons(game, rules, play));
  }

  /** @param {Rules["options"]} answer */
  function play(answer) {
    // The fault stands just above the button.
    if (!form.fault.hidden) return;
    const chosen = { ...rules, options: { ...rules.options, ...answer } };
    if (Object.keys(answer).length) rememberRules(game, chosen);
    startTable(againstBots(game, chosen, chosenBot()), { signal }).catch(complain);
  }

  const choices = {
    get players() {
      return rules.players;
    },
    get options() {
      return rules.options;
    },
    get bot() {
      return chosenBot();
    },
    signal,
  };
  fill(actions, playButtons(game, rules, play));
  fill(folded, h("summary", null, t("front-house-rules")), strengthField(signal), form.options);
  openDialog({
    title: titleOf(game),
    body: [
      h("p.summary", null, say(game, "summary")),
      form.players,
      folded,
      h(
        "div.other-ways",
        null,
        WAYS_IN.map((way) => way(game, choices)),
        h("a.button", { href: site(`rules/#${game.name}`) }, t("front-read-rules")),
        practiceLinks(game),
        hasRelatives(games, game) && familyLink(game),
      ),
    ],
    actions: [h("div.start-notices", { "data-notices": true }, form.fault), actions],
    onClose() {
      closed.abort();
      if (location.hash.startsWith("#game=")) history.replaceState(history.state, "", site(""));
    },
  });
}
