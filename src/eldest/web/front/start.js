// The way into a game: one button to play, and house rules for those who look.

import { api } from "../shared/api.js";
import { complain, openDialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { segmented } from "../shared/fields.js";
import { houseRules } from "../shared/houserules.js";
import { keepSeat } from "../shared/seats.js";
import { settings } from "../shared/settings.js";
import { site } from "../shared/site.js";
import { recall, remember } from "../shared/storage.js";
import { humanise } from "../shared/words.js";
import { WAYS_IN } from "./plugins.js";

/** @import {Game} from "../shared/api.js" */
/** @import {Rules} from "../shared/houserules.js" */

const USUAL_BOT = "strong";

/**
 * Make a table, and go to it.
 * @param {Record<string, unknown>} wishes the body of `POST /api/tables`
 */
export async function startTable(wishes) {
  const { id, token } = await api("/api/tables", { body: { name: settings().name || "Player", ...wishes } });
  keepSeat(id, token);
  location.assign(site(`#table=${id}`));
}

/** What was chosen last time, as far as the game still allows it. @param {Game} game @returns {Rules} */
function lastRules(game) {
  const last = recall(`rules.${game.name}`, /** @type {Partial<Rules>} */ ({}));
  const known = (/** @type {string} */ name) => game.options.some((option) => option.name === name);
  return {
    players: game.players.find((count) => count === last.players) ?? game.default_players,
    options: Object.fromEntries(Object.entries(last.options ?? {}).filter(([name]) => known(name))),
  };
}

/** @param {Game} game */
export function openStart(game) {
  const rules = lastRules(game);
  let bot = recall("bot", USUAL_BOT);
  const form = houseRules(game, rules, () => {
    remember(`rules.${game.name}`, rules);
    showActions();
  });
  const bots = h("div");
  const actions = h("div.ways-in");
  let starting = false;

  async function play() {
    if (starting) return;
    starting = true;
    await offered;
    const seats = ["human", ...Array(rules.players - 1).fill(bot)];
    await startTable({ game: game.name, ...rules, seats }).catch(complain);
    starting = false;
  }

  /** Until the game's question has an answer, its answers are the buttons that start it. */
  function showActions() {
    const answered = game.presets.some((preset) =>
      Object.keys(preset.options).some((name) => name in rules.options),
    );
    const question = answered ? null : game.question;
    if (actions.dataset.asking === String(Boolean(question))) return;
    actions.dataset.asking = String(Boolean(question));
    if (!question)
      return fill(
        actions,
        h("button.button.primary", { autofocus: true, onclick: play }, "Play against bots"),
      );
    /** @param {Game["presets"][number]} preset */
    function answer({ title, options }) {
      const onclick = () => {
        form.choose(options);
        play();
      };
      return h(
        "button.button.primary.answer",
        { onclick },
        title,
        h("small", null, question?.answers[title]),
      );
    }
    fill(
      actions,
      h("p", null, h("b", null, question.text), " Choose, and play against bots."),
      game.presets.map(answer),
    );
  }

  const offered = api("/api/bots").then(
    (/** @type {{name: string, about: string}[]} */ list) => {
      const about = h("p.help");
      /** @param {string} name */
      const pick = (name) => {
        bot = name;
        about.textContent = list.find((entry) => entry.name === name)?.about ?? "";
      };
      pick(list.some((entry) => entry.name === bot) ? bot : USUAL_BOT);
      /** @type {[string, string][]} */
      const choices = list.map(({ name }) => [name, humanise(name)]);
      const field = segmented("The bots’ strength", choices, bot, (name) => {
        pick(name);
        remember("bot", name);
      });
      field.append(about);
      fill(bots, field);
    },
    () => {},
  );

  const choices = {
    get players() {
      return rules.players;
    },
    get options() {
      return rules.options;
    },
    get bot() {
      return bot;
    },
  };
  showActions();
  openDialog({
    title: game.title,
    body: [
      h("p.summary", null, game.summary),
      form.players,
      h("details.house-rules", null, h("summary", null, "House rules and bots"), bots, form.options),
      h(
        "div.other-ways",
        null,
        WAYS_IN.map((way) => way(game, choices)),
        h("a.button", { href: site(`rules/#${game.name}`) }, "Read the rules"),
      ),
    ],
    actions,
    onClose: () => location.hash.startsWith("#game=") && history.replaceState(null, "", site("")),
  });
}
