// The player's side of the table: offers the control that fits, makes forced moves, and shows what is being sent.

import { clearToast, complain } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { say, t } from "../shared/messages.js";
import { settings } from "../shared/settings.js";
import { anything } from "./buttons.js";
import { answerOf } from "./hooks.js";
import { focusChoice } from "./keys.js";
import { pause } from "./motion.js";
import { nameOf } from "./people.js";
import { cardIn } from "./speech.js";
import { turnToOffer } from "./store.js";

/** @import {Action, Pending, Store} from "./store.js" */
/** @import {Control, Desk, Scene, State} from "./types.js" */
/** @import {Table} from "./table.js" */

const FORCED_MS = 400;

/** @param {string} move */
const madeForYou = (move) => (cardIn(move) || move.startsWith("discard ") ? settings().autoPlay : true);

/** @param {Scene} scene @returns {Control} */
function controlFor({ view, parts }) {
  const control = answerOf(parts, (part) => part.controls?.[view.control]);
  return control && (control.suits?.(view) ?? true) ? control : anything;
}

/** @param {Scene} scene @param {number} turn */
function waitingFor(scene, turn) {
  const { seat, hand, hand_sizes } = scene.view;
  const blind = seat !== null && hand.length < hand_sizes[seat];
  return t(blind ? "table-their-turn-blind" : "table-their-turn", { name: nameOf(scene, turn) });
}

/**
 * @param {Table} table
 * @param {{store: () => Store, dispatch: (action: Action) => void, tell: (type: string, detail?: unknown) => void}} context
 */
export function createTurns(table, { store, dispatch, tell }) {
  /** @type {Desk | null} */
  let desk = null;
  let offering = new AbortController();
  /** The version whose turn is on offer. */
  let offered = -1;

  function withdraw() {
    const { felt } = table;
    offering.abort();
    desk = null;
    offered = -1;
    delete table.element.dataset.awaiting;
    felt.element.classList.remove("your-turn");
    felt.hand.choose(null);
    felt.panel();
    felt.prompt();
    tell("withdrawn");
  }

  /** @param {State} state @param {Scene} scene @returns {Desk} */
  function deskFor({ version }, scene) {
    const { felt } = table;
    const { signal } = offering;
    return {
      scene,
      signal,
      view: scene.view,
      cards: scene.cards,
      centre: felt.centre,
      held: felt.hand.held,
      prompt: felt.prompt,
      choose: felt.hand.choose,
      select: felt.hand.select,
      request: (path, how) => table.request(path, { signal, ...how }),
      play(...moves) {
        if (signal.aborted) return;
        clearToast();
        felt.hand.forgetNew();
        dispatch({ type: "chose", version, moves });
      },
      panel(...content) {
        const hadFocus = document.activeElement?.closest(".decision");
        felt.panel(content);
        if (hadFocus && !document.activeElement?.closest(".decision")) focusChoice(felt);
      },
    };
  }

  /** @param {State} state */
  function offer(state) {
    const { felt } = table;
    const scene = felt.scene();
    const control = controlFor(scene);
    offered = state.version;
    offering = new AbortController();
    const next = deskFor(state, scene);
    const [only, ...others] = state.legal_moves;
    // A forced move that was refused once is left to the player, or it would be tried without end.
    if (
      !others.length &&
      !control.manual?.(scene.view) &&
      madeForYou(only) &&
      store().tried !== state.version
    ) {
      pause(FORCED_MS).then(() => next.play(only));
      return;
    }
    desk = next;
    const task = say(scene.view, "task");
    felt.element.classList.add("your-turn");
    felt.prompt(t("table-your-turn-to", { task }));
    control.mount(desk);
    focusChoice(felt);
    table.element.dataset.awaiting = scene.view.phase;
    table.element.dataset.version = String(state.version);
    table.announce(t("table-said-your-turn-to", { task }));
    tell("turn", desk);
  }

  /** @param {Pending | null} pending */
  function showSending(pending) {
    const { felt } = table;
    if (pending && offered >= 0) withdraw();
    felt.hand.markSending(pending?.moves.flatMap((move) => move.split(" ")) ?? []);
    table.element.toggleAttribute("data-sending", Boolean(pending));
    if (pending) felt.prompt(h("span.sending-move", { role: "status" }, t("table-sending")));
  }

  function offerSkip() {
    const { shown, skipping } = store();
    const scene = table.felt.scene();
    const { seat, turn, deal_number } = scene.view;
    const out = seat !== null && turn !== null && scene.parts.some((part) => part.isOut?.(scene.view, seat));
    const wanted = out && skipping !== deal_number && shown?.deal_number === deal_number;
    if (wanted === skip.isConnected) return;
    table.notify("sitting-out", wanted && [h("span", null, t("table-sitting-out")), skip]);
  }
  const skip = h("button.button", { onclick: () => dispatch({ type: "skip" }) }, t("table-skip"));

  /** Bring the player's side into line with the store. */
  function update() {
    const { shown, showing, pending } = store();
    if (!shown?.view) return;
    showSending(pending);
    offerSkip();
    const due = turnToOffer(store());
    if (due && offered !== due.version) offer(due);
    if (!showing && !pending && shown.turn !== null && shown.turn !== shown.view.seat)
      table.felt.prompt(waitingFor(table.felt.scene(), shown.turn));
  }

  /** @param {string} card one that was tapped in vain; "" if it lies face down */
  function explain(card) {
    const { shown } = store();
    if (!shown?.view || shown.view.seat === null) return;
    const refusal = { text: shown.refusals[card], text_message: shown.refusal_messages?.[card] };
    if (!card) complain(t("table-face-down"));
    else if (desk && refusal.text) complain(say(refusal, "text"));
    else if (desk) complain(t("table-it-is-your-turn-to", { task: say(shown.view, "task") }));
    else if (shown.turn !== null && shown.turn !== shown.seat)
      complain(t("table-it-is-their-turn", { name: nameOf(table.felt.scene(), shown.turn) }));
  }

  table.addEventListener("ready", () => table.felt.hand.onRefused(explain));
  // A table that has been left stays in sight until the next page is ready, but no longer takes a move.
  table.signal.addEventListener("abort", () => table.felt && withdraw());
  table.addEventListener("result", () => table.notify("sitting-out", null));
  return { desk: () => desk, update, withdraw };
}
