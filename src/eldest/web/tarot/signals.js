// Leading with a signal: busso, volo or striscio.

import { toast } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { noted, playButton } from "../table/buttons.js";

/** @import {Control, Scene} from "../table/types.js" */

/**
 * Each signal's name, what it says on its button and when given, and why a card may not take it.
 * @type {Record<string, {name: string, says: string, said: string, needs: string}>}
 */
const SIGNALS = {
  busso: {
    name: "tarot-table-busso",
    says: "tarot-table-busso-says",
    said: "tarot-table-busso-said",
    needs: "tarot-table-signal-where",
  },
  volo: {
    name: "tarot-table-volo",
    says: "tarot-table-volo-says",
    said: "tarot-table-volo-said",
    needs: "tarot-table-volo-needs",
  },
  striscio: {
    name: "tarot-table-striscio",
    says: "tarot-table-striscio-says",
    said: "tarot-table-striscio-said",
    needs: "tarot-table-striscio-needs",
  },
};

/** @param {string} move */
const signalIn = (move) => Object.keys(SIGNALS).find((signal) => move.endsWith(` ${signal}`));

/** @param {string} move @param {Scene} scene */
export function saySignal(move, { cards }) {
  const signal = signalIn(move);
  if (!signal) return undefined;
  return t(SIGNALS[signal].said, { suit: cards.suitMessage(cards.suitOf(move.split(" ")[0]) || "T") });
}

/**
 * The signal and the card may be chosen in either order. With a mouse a click plays, so the signal comes first.
 * @type {Control}
 */
export const signalling = {
  suits: (view) => view.legal_moves.some(signalIn),
  mount(desk) {
    const { view } = desk;
    const leads = view.legal_moves.filter((move) => view.hand.includes(move));
    /** @param {string} card @param {string} word */
    const allows = (card, word) => view.legal_moves.includes(`${card} ${word}`);
    /** @param {string} card @param {string} word */
    const refuse = (card, word) => toast(t(SIGNALS[allows(card, "busso") ? word : "busso"].needs));
    let signal = "";
    let raised = "";

    const offered = Object.keys(SIGNALS).filter((word) => leads.some((card) => allows(card, word)));
    const buttons = offered.map((word) =>
      h(
        "button.button",
        { "data-signal": word, onclick: () => toggle(word) },
        noted(t(SIGNALS[word].name), t(SIGNALS[word].says)),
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
      if (raised) desk.prompt(playButton(desk, signal ? `${raised} ${signal}` : raised));
      else desk.prompt(signal ? t("tarot-table-lead-with", { signal }) : t("tarot-table-lead-or-signal"));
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
    desk.panel(h("div.choices.signals", null, buttons));
    draw();
  },
};
