// The end of a deal, and of a match.

import { openDialog } from "../../shared/dialog.js";
import { h } from "../../shared/dom.js";
import { say, t } from "../../shared/messages.js";
import { choices } from "../buttons.js";
import { answerOf } from "../hooks.js";
import { focusChoice } from "../keys.js";
import { who } from "../people.js";
import { rematchButton } from "../rematch.js";
import { count } from "./count.js";

/** @import {Finished, Scene} from "../types.js" */
/** @import {Table} from "../table.js" */

/** @param {Scene} scene */
const isDrawn = ({ view }) => view.winners.length === view.players;

/** @param {Scene} scene */
function headline(scene) {
  const { view, parts } = scene;
  if (!view.over)
    return (
      answerOf(parts, (part) => part.headline?.(scene)) ?? t("table-deal-over", { number: view.deal_number })
    );
  if (isDrawn(scene)) return t("table-drawn");
  const shared = view.sides.filter((side) => view.winners.includes(side[0])).length > 1;
  return t(shared ? "table-share-win" : "table-win", who(scene, view.winners));
}

/**
 * Show the result. Closing it leaves the table to look at, with a button to go on.
 * @param {Table} table
 * @param {Finished} finished
 * @returns {Promise<void>} when the player asks for the next deal
 */
export function showResult(table, finished) {
  const { felt } = table;
  const { view } = finished;
  const scene = felt.sceneOf({ view, seats: table.state.seats });
  const won = view.over && view.winners.includes(view.seat ?? -1) && !isDrawn(scene);
  const title = headline(scene);

  return new Promise((goOn) => {
    /** @type {HTMLDialogElement} */
    let dialog;
    function onward() {
      const own = answerOf(scene.parts, (part) => part.onward?.(finished, table));
      if (own) return own;
      if (view.over) return rematchButton(table);
      const onclick = () => {
        dialog.close();
        goOn();
      };
      return h("button.button.primary", { autofocus: true, onclick }, t("table-next-deal"));
    }

    function open() {
      dialog = openDialog({
        title,
        kind: won ? "result victory" : "result",
        body: [
          won && trophy(scene),
          view.table.feat && h("p.feat", null, say(view.table, "feat")),
          count(finished, scene),
          scene.parts.map((part) => part.belowCount?.(finished, table)),
        ],
        actions: [
          view.over && h("a.button", { href: "#" }, t("table-all-games")),
          scene.parts.map((part) => part.afterDeal?.(finished, table)),
          onward(),
        ],
        onClose: () => focusChoice(felt),
      });
    }

    open();
    felt.prompt(title);
    felt.panel(choices(h("button.button", { onclick: open }, t("table-the-result")), onward()));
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
