import { h } from "../shared/dom.js";
import { labelled, segmented, toggle } from "../shared/fields.js";
import { numberBox } from "./form.js";

/** @param {string} name */
const titled = (name) => name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");

/**
 * @param {import("../shared/api.js").Game} game
 * @param {Record<string, any>} options changed in place
 */
export function houseRules(game, options) {
  return game.options.map((option) => {
    const value = options[option.name] ?? option.default;
    /** @param {unknown} next */
    const set = (next) => {
      if (next === null) delete options[option.name];
      else options[option.name] = next;
    };
    const title = titled(option.name);
    if (option.type === "flag") return toggle(title, value, set, option.help);
    if (option.type === "number") {
      const box = numberBox(options[option.name], set);
      box.placeholder = "as usual";
      return labelled(title, box, option.help);
    }
    return h(
      "div",
      null,
      segmented(
        title,
        (option.choices ?? []).map((c) => [c, titled(c)]),
        value,
        set,
        option.help,
      ),
    );
  });
}
