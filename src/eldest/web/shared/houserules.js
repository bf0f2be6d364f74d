// A form for a game's number of players and house rules. The server checks them, and fills in the defaults.

import { api } from "./api.js";
import { fill, h } from "./dom.js";
import { labelled, segmented, toggle } from "./fields.js";
import { humanise } from "./words.js";

/** @import {Game, Option, Value} from "./api.js" */
/** @typedef {{players: number, options: Record<string, Value>}} Rules only the options that were chosen */

const MOST_BUTTONS = 8;

/**
 * @param {Game} game
 * @param {Rules} rules changed in place
 * @param {() => void} [onChange]
 * @returns {{players: HTMLElement | null, options: HTMLElement, choose: (options: Rules["options"]) => void}}
 */
export function houseRules(game, rules, onChange) {
  const fields = h("div");
  const fault = h("p.error", { role: "alert", hidden: true });
  let settled = Object.fromEntries(game.options.map((option) => [option.name, option.default]));
  let asked = 0;

  /** @type {Map<string, (value: Value) => void>} */
  const setters = new Map();
  const presets = game.presets.map((preset) => ({
    ...preset,
    button: h("button.button", { type: "button", onclick: () => choose(preset.options) }, preset.title),
  }));

  function show() {
    const values = { ...settled, ...rules.options };
    for (const [name, set] of setters) set(values[name]);
    for (const { button, options } of presets) {
      button.ariaPressed = String(Object.entries(options).every(([name, value]) => values[name] === value));
    }
  }

  async function settle() {
    const mine = ++asked;
    try {
      const answer = await api("/api/options", { body: { game: game.name, ...rules } });
      if (mine !== asked) return;
      settled = answer.options;
      fault.hidden = true;
      show();
    } catch (error) {
      if (mine !== asked) return;
      fault.textContent = /** @type {Error} */ (error).message;
      fault.hidden = false;
    }
  }

  /** @param {Rules["options"]} options */
  function choose(options) {
    Object.assign(rules.options, options);
    show();
    onChange?.();
    settle();
  }

  function reset() {
    rules.options = {};
    choose({});
  }

  fill(
    fields,
    game.options.map((option) => {
      const { element, set } = optionField(option, (value) => choose({ [option.name]: value }));
      setters.set(option.name, set);
      return element;
    }),
  );
  show();
  if (Object.keys(rules.options).length || rules.players !== game.default_players) settle();

  return {
    choose,
    players: playersField(game, rules.players, (players) => {
      rules.players = players;
      choose({});
    }),
    options: h(
      "div",
      null,
      presets.length > 0 &&
        h(
          "fieldset.field",
          null,
          h("legend", null, "Usual ways to play"),
          h(
            "div.row",
            null,
            presets.map((preset) => preset.button),
          ),
        ),
      fields,
      fault,
      game.options.length > 0 &&
        h("button.button.quiet", { type: "button", onclick: reset }, "Go back to the standard rules"),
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
      "Players",
      game.players.map((count) => [count, count]),
      chosen,
      onChange,
    );
  }
  const counts = game.players.map((count) => h("option", { selected: count === chosen }, count));
  const list = h("select", { onchange: () => onChange(Number(list.value)) }, counts);
  return labelled("Players", list);
}

/**
 * @param {Option} option
 * @param {(value: Value) => void} onChange
 * @returns {{element: HTMLElement, set: (value: Value) => void}}
 */
function optionField(option, onChange) {
  const title = humanise(option.name);
  const choices = option.choices ?? [];
  if (option.type === "flag" || option.type === "choice") {
    const labels = choices.map((choice) => /** @type {[Value, string]} */ ([choice, humanise(choice)]));
    const element =
      option.type === "flag"
        ? toggle(title, false, onChange, option.help)
        : segmented(title, labels, option.default, onChange, option.help);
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
  input.addEventListener("change", () => onChange(numeric ? Math.trunc(Number(input.value)) : input.value));
  const help = choices.length ? `${option.help} Such as ${choices.join(", ")}.` : option.help;
  return {
    element: labelled(title, input, help),
    set(value) {
      if (document.activeElement !== input) input.value = String(value);
    },
  };
}
