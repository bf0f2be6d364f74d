// Leading with a signal: busso, volo or striscio.

import { toast } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { capital } from "../shared/words.js";

/** @import {Control, Scene} from "../table/types.js" */

/** What each signal says, and when it may be given. @type {Record<string, {says: string, needs: string}>} */
const SIGNALS = {
  busso: { says: "I am strong", needs: "" },
  volo: { says: "my last one", needs: "Volo goes only with your last card of a suit." },
  striscio: {
    says: "I have more",
    needs: "Striscio goes only with a card that is not your last of its suit.",
  },
};
const WHERE = "A signal goes only with a trump, or with a suit whose King has been played.";

/** @param {string} move */
const signalIn = (move) => Object.keys(SIGNALS).find((signal) => move.endsWith(` ${signal}`));

/** @param {string} move @param {Scene} scene */
export function saySignal(move, { cards }) {
  const signal = signalIn(move);
  if (!signal) return undefined;
  const suit = cards.suitName(cards.suitOf(move.split(" ")[0]) || "T");
  const meaning = { busso: `strong in ${suit}`, volo: `no more ${suit}` }[signal] ?? `more ${suit}`;
  return `${capital(signal)}: ${meaning}`;
}

/**
 * The signal and the card may be chosen in either order. With a mouse a click plays, so the signal comes first.
 * @type {Control}
 */
export const signalling = {
  suits: (view) => view.legal_moves.some(signalIn),
  mount(desk) {
    const { view, cards } = desk;
    const leads = view.legal_moves.filter((move) => view.hand.includes(move));
    /** @param {string} card @param {string} word */
    const allows = (card, word) => view.legal_moves.includes(`${card} ${word}`);
    /** @param {string} card @param {string} word */
    const refuse = (card, word) => toast(allows(card, "busso") ? SIGNALS[word].needs : WHERE);
    let signal = "";
    let raised = "";

    const offered = Object.keys(SIGNALS).filter((word) => leads.some((card) => allows(card, word)));
    const buttons = offered.map((word) =>
      h(
        "button.button",
        { "data-signal": word, onclick: () => toggle(word) },
        h("span.noted", null, capital(word), h("small", null, SIGNALS[word].says)),
      ),
    );

    /** @param {string} word */
    function toggle(word) {
      if (raised && word !== signal && !allows(raised, word)) return refuse(raised, word);
      signal = word === signal ? "" : word;
      draw();
    }

    /** @param {string} card */
    function lead(card) {
      if (signal && !allows(card, signal)) refuse(card, signal);
      else desk.play(signal ? `${card} ${signal}` : card);
    }

    function draw() {
      buttons.forEach((button, at) => {
        button.ariaPressed = String(offered[at] === signal);
        button.ariaDisabled = String(Boolean(raised) && !allows(raised, offered[at]));
      });
      const said = signal && ` ${signal}`;
      desk.prompt(
        raised
          ? h(
              "button.button.primary",
              { onclick: () => lead(raised) },
              "Play ",
              cards.chip(raised),
              h("span.signal", null, said),
            )
          : `Your lead${said && `, with${said}`}`,
      );
    }

    /** @param {string[]} chosen */
    function onChange([card = ""]) {
      raised = card;
      if (signal && card && !allows(card, signal)) {
        refuse(card, signal);
        signal = "";
      }
      draw();
    }

    desk.choose({ cards: leads, onPick: lead, onChange });
    desk.panel(
      h("p.ask.aside", null, "Signal with your lead, if you wish"),
      h("div.choices.signals", null, buttons),
    );
    draw();
  },
};
