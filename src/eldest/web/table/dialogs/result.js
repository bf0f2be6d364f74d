// The end of a deal, and of a match.

import { complain, openDialog } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { keepSeat } from "../../shared/seats.js";
import { focusChoice } from "../keys.js";
import { sideName, theyDo } from "../people.js";
import { plugins } from "../plugins.js";
import { count } from "./count.js";

/** @import {Finished, Scene} from "../types.js" */
/** @import {Table} from "../table.js" */

/** @param {Scene} scene */
function headline(scene) {
  const { view } = scene;
  const { bidder, made } = view.table;
  if (view.over) {
    if (view.winners.length === view.players) return "The match is drawn";
    const shared = view.sides.filter((side) => view.winners.includes(side[0])).length > 1;
    if (shared) return `${sideName(scene, view.winners)} share the win`;
    return `${theyDo(scene, view.winners, "win")}${view.winners.includes(view.seat ?? -1) ? "!" : ""}`;
  }
  if (typeof made === "boolean") return `${sideName(scene, [bidder])} ${made ? "made it" : "went down"}`;
  return `Deal ${view.deal_number} is over`;
}

/** @param {Table} table */
async function playAgain(table) {
  const { id } = await table.request("/rematch", { method: "POST" });
  if (table.token) keepSeat(id, table.token);
  location.replace(`#table=${id}`);
}

/**
 * Show the result. Closing it leaves the table to look at, with a button to go on.
 * @param {Table} table
 * @param {Finished} finished
 * @returns {Promise<void>} when the player asks for the next deal
 */
export function showResult(table, finished) {
  const { felt } = table;
  const scene = felt.sceneOf({ view: finished.view, seats: table.state.seats });
  const { over } = finished.view;
  const won = over && finished.view.winners.includes(scene.view.seat ?? -1);
  const title = headline(scene);

  return new Promise((goOn) => {
    /** @type {HTMLDialogElement} */
    let dialog;
    function onward() {
      if (over) {
        const again = () => playAgain(table).catch(complain);
        return table.token && h("button.button.primary", { autofocus: true, onclick: again }, "Play again");
      }
      const onclick = () => {
        dialog.close();
        goOn();
      };
      return h("button.button.primary", { autofocus: true, onclick }, "Next deal");
    }

    function open() {
      dialog = openDialog({
        title,
        kind: won ? "result victory" : "result",
        body: [won && trophy(scene), count(finished, scene)],
        actions: [
          over && h("a.button", { href: "#" }, "All games"),
          plugins.map((plugin) => plugin.afterDeal?.(finished, table)),
          onward(),
        ],
        onClose: () => focusChoice(felt),
      });
    }

    open();
    felt.prompt(title);
    felt.panel(h("div.choices", null, h("button.button", { onclick: open }, "The result"), onward()));
  });
}

/** A fan of the pack's Kings, for the winner. @param {Scene} scene */
function trophy({ cards }) {
  const suits = cards.pack === "french" ? "SHCD" : "SCBD";
  return h(
    "div.trophy",
    { "aria-hidden": true },
    [...suits].map((suit) => cards.face(`K${suit}`)),
  );
}
