// A form for a game's number of players and house rules. The server checks them, and fills in the defaults.

import { h } from "./dom.js";
import { labelled, segmented, toggle } from "./fields.js";
import { listing, render, say, t } from "./messages.js";
import { latest } from "./requests.js";

/** @import {Game, Option, Value} from "./api.js" */
/** @typedef {{players: number, options: Record<string, Value>}} Rules only the options that were chosen */

const MOST_BUTTONS = 8;

/** The rules that the page starts a game with. @param {Game} game @returns {Rules} */
export const usualRules = (game) => ({ players: game.default_players, options: { ...game.page_options } });

/** For a game from another package, which may have only names. @param {string} name */
const spelt = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

/** @param {Option} option */
export const optionTitle = (option) => say(option, "title") || spelt(option.name);

/** @param {Option} option @param {Value} value */
export function choiceTitle(option, value) {
  const title = option.choice_messages?.[String(value)];
  if (title) return render(title);
  return option.type === "choice" ? spelt(String(value)) : render(value);
}

/** What is wrong with a number. The server would call the option by its programmers' name.
 * @param {Option} option @param {Value | undefined} value */
function misfit(option, value) {
  if (option.type !== "number" || value === undefined) return "";
  const { least = Number.NEGATIVE_INFINITY, most = Number.POSITIVE_INFINITY } = option;
  const words = { option: optionTitle(option), least, most };
  if (typeof value !== "number" || !Number.isInteger(value)) return t("shared-option-whole", words);
  return value < least || value > most ? t("shared-option-range", words) : "";
}

/**
 * @param {Game} game
 * @param {Rules} rules changed in place
 * @param {() => void} [onChange]
 * @param {{onVerdict?: (sound: boolean) => void, signal?: AbortSignal}} [more]
 */
export function houseRules(game, rules, onChange, { onVerdict, signal } = {}) {
  const fault = h("p.error", { role: "alert", hidden: true });
  const defaults = Object.fromEntries(game.options.map((option) => [option.name, option.default]));
  const usual = usualRules(game).options;
  let settled = defaults;
  const ask = latest();

  const fields = game.options.map((option) => ({
    option,
    ...optionField(option, (value) => choose({ [option.name]: value })),
  }));
  const presets = game.presets.map((preset) => {
    const options = { ...usual, ...preset.options };
    const onclick = () => startOver(options);
    return { options, button: h("button.button", { type: "button", onclick }, say(preset, "title")) };
  });

  function show() {
    const values = { ...settled, ...rules.options };
    for (const { option, set } of fields) set(values[option.name]);
    for (const { button, options } of presets) {
      const wanted = { ...defaults, ...options };
      const named = Object.keys({ ...options, ...rules.options });
      button.setAttribute("aria-pressed", String(named.every((name) => values[name] === wanted[name])));
    }
  }

  /** @param {string} text "" if all is well */
  function judge(text) {
    fault.textContent = text;
    fault.hidden = !text;
    onVerdict?.(!text);
  }

  function settle() {
    ask.cancel();
    const plain = game.options.map((option) => misfit(option, rules.options[option.name])).find(Boolean);
    if (plain) return judge(plain);
    fault.hidden = true;
    ask("/api/options", { body: { game: game.name, ...rules }, quiet: true, signal }).then(
      (answer) => {
        settled = answer.options;
        show();
        judge("");
      },
      (error) => judge(error.message),
    );
  }

  /** @param {Rules["options"]} options in place of all that was chosen */
  function replace(options) {
    rules.options = { ...options };
    show();
    onChange?.();
    settle();
  }

  /** What the server filled in for the last choices does not hold for these. @param {Rules["options"]} options */
  function startOver(options) {
    settled = defaults;
    replace(options);
  }

  /** @param {Rules["options"]} options */
  const choose = (options) => replace({ ...rules.options, ...options });

  show();
  // Later, so that the caller has the form before it hears a verdict.
  if (Object.keys(rules.options).length || rules.players !== game.default_players) queueMicrotask(settle);

  const ways = presets.map((preset) => preset.button);
  const reset = { type: "button", onclick: () => startOver(usual) };
  return {
    choose,
    /** It lies within `options`, until it is put elsewhere. */
    fault,
    players: playersField(game, rules.players, (players) => {
      rules.players = players;
      choose({});
    }),
    options: h(
      "div",
      null,
      ways.length > 0 &&
        h("fieldset.field", null, h("legend", null, t("shared-presets")), h("div.row", null, ways)),
      fields.map((field) => field.element),
      fault,
      fields.length > 0 && h("button.button.quiet", reset, t("shared-standard-rules")),
    ),
  };
}

/**
 * @param {Game} game
 * @param {number} chosen
 * @param {(players: number) => void} onChange
 */
function playersField(game, chosen, onChange) {
  if (game.players.length < 2) return null;
  if (game.players.length <= MOST_BUTTONS) {
    return segmented(
      t("shared-players"),
      game.players.map((count) => [count, count]),
      chosen,
      onChange,
    );
  }
  const counts = game.players.map((count) => h("option", { selected: count === chosen }, count));
  const list = h("select", { onchange: () => onChange(Number(list.value)) }, counts);
  return labelled(t("shared-players"), list);
}

/**
 * @param {Option} option
 * @param {(value: Value) => void} onChange
 * @returns {{element: HTMLElement, set: (value: Value) => void}}
 */
function optionField(option, onChange) {
  const title = optionTitle(option);
  const help = say(option, "help");
  const choices = option.choices ?? [];
  if (option.type === "flag" || option.type === "choice") {
    /** @type {[Value, string][]} */
    const labels = choices.map((choice) => [choice, choiceTitle(option, choice)]);
    const element =
      option.type === "flag"
        ? toggle(title, false, onChange, help)
        : segmented(title, labels, option.default, onChange, help);
    /** @param {Value} value */
    const set = (value) =>
      element.querySelectorAll("input").forEach((input, place) => {
        input.checked = option.type === "flag" ? value === true : value === choices[place];
      });
    return { element, set };
  }
  const numeric = option.type === "number";
  const input = h(
    "input",
    numeric ? { type: "number", min: option.least, max: option.most } : { maxlength: 60 },
  );
  input.addEventListener("change", () =>
    onChange(numeric && input.value ? Number(input.value) : input.value),
  );
  const more = choices.length ? t("shared-such-as", { help, examples: listing(choices, ", ") }) : help;
  return {
    element: labelled(title, input, more),
    set(value) {
      if (document.activeElement !== input) input.value = String(value);
    },
  };
}
