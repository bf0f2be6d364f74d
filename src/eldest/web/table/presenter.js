// Brings each state onto the page in its turn: the lobby, a move, the end of a deal and the next.

import { fill, h } from "../shared/dom.js";
import { setTitle, siteHeader } from "../shared/header.js";
import { say, t } from "../shared/messages.js";
import { addTools } from "./bar.js";
import { showDeal, showMove } from "./dealer.js";
import { showResult } from "./dialogs/result.js";
import { createFelt } from "./felt.js";
import { answerOf } from "./hooks.js";
import { useArrowKeys } from "./keys.js";
import { pause } from "./motion.js";
import { who } from "./people.js";
import { narrate } from "./speech.js";
import { stepBetween } from "./store.js";
import { hasUnreadResult, noteDealBegun } from "./unread.js";

/** @import {Finished, State, View} from "./types.js" */
/** @import {Table} from "./table.js" */

/**
 * @param {Table} table
 * @param {{withdraw: () => void, tell: (type: string, detail?: unknown) => void}} context
 * @returns {(before: State | null, state: State, hurried: boolean) => Promise<void>}
 */
export function createPresenter(table, { withdraw, tell }) {
  const { element, signal } = table;

  /** @param {State} state */
  function showLobby(state) {
    const title = say(state, "title");
    setTitle(title);
    const lobby = answerOf(table.companions, (part) => part.lobby?.(table, state)) ?? [
      siteHeader(),
      h("div.page", null, h("h1", null, title), h("p", null, t("table-lobby-waits"))),
    ];
    if (lobby !== element.firstChild) fill(element, lobby);
  }

  /** @param {State} state @param {View} view */
  async function sitDown(state, view) {
    table.felt = await createFelt(state.game, { companions: table.companions, request: table.request });
    if (signal.aborted) return;
    setTitle(say(state, "title"));
    element.classList.add("seated");
    fill(element, table.felt.element);
    addTools(table);
    useArrowKeys(table.felt);
    tell("ready");
    if (state.over) return endDeal(state, state.deal_number);
    if (hasUnreadResult(table.id, state.deal_number)) await endDeal(state, state.deal_number - 1);
    await beginDeal(state, view);
  }

  /** @param {State} state @param {View} view */
  async function beginDeal(state, view) {
    if (signal.aborted) return;
    noteDealBegun(table.id, state.deal_number);
    await showDeal(table.felt, view, state.seats);
    const dealer = who(table.felt.scene(), [view.dealer]);
    table.announce(t("table-said-dealt", { number: state.deal_number, ...dealer }));
  }

  /** @param {View} view @param {State} state @param {boolean} hurried */
  async function moveOn(view, { seats }, hurried) {
    const { felt } = table;
    const told = felt.scene().view.history.length;
    if (hurried) return felt.draw({ view, seats });
    await showMove(felt, view, seats);
    table.announce(narrate(felt.scene(), told));
  }

  /** @param {State} state @param {number} number @param {boolean} [watched] its last moves are to be shown */
  async function endDeal(state, number, watched = false) {
    /** @type {Finished} */
    const finished = await table.request(`/deals/${number}`, { button: null });
    if (watched) {
      await moveOn(finished.view, state, false);
      await pause(500);
    } else table.felt.draw({ view: finished.view, seats: state.seats });
    if (signal.aborted) return;
    const read = showResult(table, finished);
    element.dataset.awaiting = finished.view.over ? "nothing" : "reading";
    tell("result", finished);
    if (finished.view.over) return;
    await read;
    withdraw();
  }

  return async (before, state, hurried) => {
    const step = stepBetween(before, state);
    const { view, seats } = state;
    if (!view) return showLobby(state);
    if (step === "sit" || !before) return sitDown(state, view);
    if (step === "seats") {
      if (JSON.stringify(seats) !== JSON.stringify(before.seats)) table.felt.draw({ view, seats });
      return;
    }
    const waiting = before.turn !== view.seat && step === "move";
    // Whose turn it is stays on show while that player thinks.
    if (!waiting) withdraw();
    if (step === "move") await moveOn(view, state, hurried);
    else if (step === "undo") {
      table.felt.draw({ view, seats });
      table.announce(t("table-said-taken-back"));
    } else {
      await endDeal(state, before.deal_number, !hurried);
      if (!state.over) await beginDeal(state, view);
    }
  };
}
