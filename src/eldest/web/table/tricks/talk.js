// Table talk, put together in a few taps: what kind, then a suit, a rank or both.

import { h } from "../../shared/dom.js";
import { t } from "../../shared/messages.js";
import { capital } from "../../shared/words.js";
import { choices, moveButton, movesOf, offerCards } from "../buttons.js";
import { talkWords } from "./words.js";

/** @import {Control, Desk} from "../types.js" */

/** @type {Record<string, string>} */
const VERBS = { ask: "table-talk-ask", tell: "table-talk-tell", order: "table-talk-order" };

/** @param {Desk["view"]} view */
const verbsIn = (view) => Object.keys(VERBS).filter((verb) => movesOf(view, verb).length);

/** @type {Control} */
export const talking = {
  suits: (view) => verbsIn(view).length > 0,
  mount(desk) {
    const verbs = verbsIn(desk.view);
    const invitations = movesOf(desk.view, "invite");

    function start() {
      desk.prompt(t(verbs.includes("order") ? "table-talk-partner-asks" : "table-talk-partner-invites"));
      offerCards(desk, t("table-talk-or-lead"));
      desk.panel(
        h(
          "div.choices.pairs",
          null,
          verbs.map((verb) =>
            h("button.button", { onclick: () => compose(desk, verb, start) }, t(VERBS[verb])),
          ),
          invitations.map((what) => moveButton(desk, `invite ${what}`)),
        ),
      );
    }
    if (verbs.length > 1 || invitations.length) start();
    else compose(desk, verbs[0]);
  },
};

/**
 * @param {Desk} desk
 * @param {string} verb
 * @param {() => void} [back]
 */
function compose(desk, verb, back) {
  const { cards } = desk;
  const topics = movesOf(desk.view, verb);
  const named = topics.filter((topic) => topic.startsWith("card ")).map((topic) => topic.slice(5));
  const chosen = { suit: "", rank: "" };
  const sentence = h("span.sentence", { "aria-live": "polite" });
  const confirm = h(
    "button.button.primary",
    { onclick: () => desk.play(`${verb} ${topic()}`) },
    t("table-talk-say"),
  );

  function topic() {
    const { suit, rank } = chosen;
    return suit && rank ? `card ${rank}${suit}` : suit ? `suit ${suit}` : `rank ${rank}`;
  }

  /** @param {"suit" | "rank"} kind @param {string[]} values */
  function row(kind, values) {
    const buttons = [...new Set(values)].map((value) => {
      const name = capital(kind === "suit" ? cards.suitName(value) : cards.rankName(value));
      const label = kind === "suit" ? cards.sign(value) : cards.index(value + named[0][1]);
      const onclick = () => {
        chosen[kind] = chosen[kind] === value ? "" : value;
        for (const other of buttons) other.ariaPressed = String(other.value === chosen[kind]);
        update();
      };
      return h("button.button", { value, "aria-label": name, "aria-pressed": false, onclick }, label);
    });
    return h("div.bids", { class: `${kind}s`, vars: { "--columns": buttons.length } }, buttons);
  }

  function update() {
    confirm.disabled = !topics.includes(topic());
    const help = t(verb === "order" ? "table-talk-choose-order" : "table-talk-choose");
    sentence.textContent = confirm.disabled ? help : talkWords(`${verb} ${topic()}`, cards);
  }

  const suits = row(
    "suit",
    named.map((card) => card[1]),
  );
  suits.querySelector("button")?.setAttribute("data-first", "");
  update();
  desk.choose(null);
  desk.prompt(sentence);
  desk.panel(
    suits,
    row("rank", named.map((card) => card[0]).reverse()),
    choices(back && h("button.button", { onclick: back }, t("table-talk-back")), confirm),
  );
}
