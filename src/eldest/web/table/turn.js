// The player's turn: picks the control that fits, makes forced moves, and sends what is chosen.

import { ApiError } from "../shared/api.js";
import { clearToast, complain } from "../shared/dialog.js";
import { settings } from "../shared/settings.js";
import { controlFor } from "./controls/index.js";
import { focusChoice } from "./keys.js";
import { pause } from "./motion.js";
import { cardIn } from "./speech.js";

/** @import {Desk, State} from "./types.js" */
/** @import {Table} from "./table.js" */
/** @import {Felt} from "./felt.js" */

const FORCED_MS = 400;

/** @param {Felt} felt */
export function clearDesk(felt) {
  felt.element.classList.remove("your-turn");
  felt.hand.choose(null);
  felt.panel();
  felt.prompt();
}

/** @param {string} move */
function madeForYou(move) {
  return cardIn(move) || move.startsWith("discard ") ? settings().autoPlay : true;
}

/**
 * @param {Table} table
 * @param {Felt} felt
 * @param {State} state
 * @param {(sending: boolean) => void} onSending
 * @param {boolean} automatic whether a forced move may be made without asking
 * @returns {Desk | null} null if the move is forced, and is being made
 */
export function offerTurn(table, felt, state, onSending, automatic) {
  const scene = felt.scene();
  const control = controlFor(scene.view);
  let sent = false;

  /** @type {Desk["play"]} */
  async function play(...moves) {
    if (sent || table.state.version !== state.version) return false;
    sent = true;
    clearToast();
    onSending(true);
    for (const card of felt.hand.element.querySelectorAll(".new")) card.classList.remove("new");
    let now = state;
    try {
      for (const next of moves) {
        const move = typeof next === "string" ? next : next(now);
        if (move) now = await table.request("/moves", { body: { version: now.version, move } });
      }
      return true;
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "stale")) complain(error);
      return false;
    } finally {
      onSending(false);
    }
  }

  const [only, ...others] = state.legal_moves;
  if (automatic && !others.length && !control.manual && madeForYou(only)) {
    pause(FORCED_MS).then(() => table.signal.aborted || play(only));
    return null;
  }

  /** @type {Desk} */
  const desk = {
    scene,
    view: scene.view,
    cards: scene.cards,
    prompt: felt.prompt,
    choose: felt.hand.choose,
    select: felt.hand.select,
    play,
    panel(...content) {
      const hadFocus = document.activeElement?.closest(".decision");
      felt.panel(content);
      if (hadFocus && !document.activeElement?.closest(".decision")) focusChoice(felt);
    },
  };
  felt.element.classList.add("your-turn");
  felt.prompt(`Your turn to ${scene.view.task}`);
  control.mount(desk);
  focusChoice(felt);
  return desk;
}
