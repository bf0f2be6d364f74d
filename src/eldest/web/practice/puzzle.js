// `#puzzle=ID&of=GAME`: one position on the table, and one move to find.

import { bothWays } from "../review/plays.js";
import { explanation } from "../review/why.js";
import { complain, openDialog } from "../shared/dialog.js";
import { fill, h, stylesheet } from "../shared/dom.js";
import { setTitle } from "../shared/header.js";
import { say, t } from "../shared/messages.js";
import { send } from "../shared/requests.js";
import { tool } from "../table/bar.js";
import { anything, choices, moveButton, offerCards } from "../table/buttons.js";
import { createFelt } from "../table/felt.js";
import { answerOf } from "../table/hooks.js";
import { focusChoice, useArrowKeys } from "../table/keys.js";
import { phrase } from "../table/phrase.js";
import { cardIn, moveLabel } from "../table/speech.js";
import { filterIn, GRADES, listPuzzles, mistakesIn, nextPuzzle } from "./choosing.js";
import { DAY_MS, DAYS_UNTIL_AGAIN, ownMistakes, triedPuzzles } from "./kept.js";
import { loadStyles, THEMES } from "./page.js";

/** @import {Felt} from "../table/felt.js" */

/** The table's own controls that make one move, and ask no live table for anything. */
const SINGLE_MOVES = ["cards", "bids", "trumps"];
const PATIENCE_MS = 30_000;

/** @param {import("../table/types.js").View} view */
const besideCards = ({ legal_moves, hand }) => legal_moves.filter((move) => !hand.includes(move));

/** @param {import("../table/types.js").View} view */
const fitsThePanel = (view) =>
  besideCards(view).length <= 2 && besideCards(view).every((move) => move.split(" ").length < 3);

/** Many moves, or long ones, would cover the table, so a dialog lists them. @type {import("../table/types.js").Control} */
const listed = {
  mount(desk) {
    const { view, scene } = desk;
    function onclick() {
      const buttons = besideCards(view).map((move) =>
        moveButton(desk, move, h("span", null, moveLabel(move, scene, view.seat ?? 0))),
      );
      const dialog = openDialog({ title: t("table-choices"), body: h("div.listed-moves", null, buttons) });
      desk.signal.addEventListener("abort", () => dialog.close());
    }
    offerCards(desk, t("table-your-turn"));
    desk.panel(choices(h("button.button.primary", { onclick }, t("table-choices"))));
  },
};

/** @param {Felt} felt @param {(move: string) => void} play @param {AbortSignal} signal */
function offerMoves(felt, play, signal) {
  const scene = felt.scene();
  const { view, cards, parts } = scene;
  const { held, choose, select } = felt.hand;
  const { prompt, panel, centre } = felt;
  const own = SINGLE_MOVES.includes(view.control) && answerOf(parts, (part) => part.controls?.[view.control]);
  const control = own && (own.suits?.(view) ?? true) ? own : fitsThePanel(view) ? anything : listed;
  felt.element.classList.add("your-turn");
  prompt(t("table-your-turn-to", { task: say(view, "task") }));
  control.mount({
    scene,
    view,
    cards,
    centre,
    signal,
    held,
    choose,
    select,
    prompt,
    panel,
    play,
    request: send,
  });
  focusChoice(felt);
}

/** A table shows only the last trick, but a solver has watched none of them. @param {import("../table/types.js").Scene} scene */
async function openSoFar(scene) {
  const { history, seat } = scene.view;
  /** @type {import("../review/types.js").Turn[]} */
  const moves = [];
  let trick = 0;
  for (const event of history) {
    if (event.type === "trick") trick++;
    if (event.type === "move" && cardIn(event.move))
      moves.push({ seat: event.seat, move: event.move, trick });
  }
  const tricks =
    trick > 0 && (await bothWays(seat ?? 0, [{ head: t("review-tricks", { count: trick }), moves, scene }]));
  openDialog({
    title: t("puzzle-so-far"),
    body: [tricks, scene.parts.map((part) => part.thisDeal?.(scene))],
  });
}

/** @param {string} id @param {AbortSignal} signal @param {URLSearchParams} wanted */
export async function showPuzzle(id, signal, wanted) {
  const game = wanted.get("of") ?? "";
  const filter = filterIn(wanted);
  const own = ownMistakes.find(id);
  const which = own ? { game, own: { code: own.code, move: own.move, best: own.best } } : { game, id };
  const how = { signal, button: null, patience: PATIENCE_MS };
  const [{ view, theme }, puzzles] = await Promise.all([
    send("/api/puzzle", { ...how, body: which }),
    own ? [] : listPuzzles(game, signal),
    loadStyles(),
    stylesheet(new URL("../table/styles/notices.css", import.meta.url)),
  ]);
  const felt = await createFelt(view.game);
  if (signal.aborted) return;
  const list = `#${new URLSearchParams({ puzzles: game, ...filter })}`;
  const grade = GRADES[(puzzles.find((one) => one.id === id)?.grade ?? 0) - 1];
  const labels = [
    say(felt.game, "title"),
    t(THEMES[theme]),
    grade && t(grade),
    t(own ? "puzzle-from-you" : "puzzle-from-bots"),
  ];
  const task = h("span", null, h("b", null, t("puzzle-task")), " ", labels.filter(Boolean).join(" · "));
  setTitle(t("puzzle-title", { title: say(felt.game, "title") }));
  fill(document.body, h("main.table-page.seated.puzzle", null, felt.element));
  felt.bar.append(
    tool("back", t("puzzle-way-in"), () => location.assign(list)),
    tool("trick", t("puzzle-so-far"), () => openSoFar(felt.scene())),
  );
  felt.noticePlace.append(
    h("div.table-notices", { "data-notices": true }, h("div.table-notice", null, task)),
  );
  const scene = felt.sceneOf({ view, seats: view.scores.map(() => ({ kind: "bot", name: null })) });
  felt.draw(scene);
  useArrowKeys(felt);

  function ask() {
    const turn = new AbortController();
    /** @param {string} move */
    function play(move) {
      if (turn.signal.aborted) return;
      turn.abort();
      felt.hand.choose(null);
      felt.panel();
      felt.prompt(t("review-working"));
      mark(move).catch((error) => {
        complain(error);
        ask();
      });
    }
    offerMoves(felt, play, turn.signal);
  }

  /** @param {string} move */
  async function mark(move) {
    const marked = await send("/api/puzzle/answer", { ...how, quiet: true, body: { ...which, move } });
    const { right, played, best } = marked;
    if (!own) triedPuzzles.put({ id, right, at: Date.now() });
    else ownMistakes.put({ id, due: Date.now() + DAYS_UNTIL_AGAIN * DAY_MS * (right ? 10 : 1) });
    const next = own
      ? mistakesIn(game).next
      : nextPuzzle(
          puzzles.filter((one) => one.id !== id),
          game,
          filter,
        );
    const onward = () =>
      h(
        "button.button.primary",
        { onclick: () => location.replace(next || list) },
        t(next ? "puzzle-next" : "puzzle-all"),
      );
    const title = t(right ? "puzzle-right" : "puzzle-wrong");
    const labels = { played: moveLabel(played, scene, view.seat), best: moveLabel(best, scene, view.seat) };
    const body = [
      h("p.headline", null, phrase("puzzle-best", { best: moveLabel(best, scene, view.seat) })),
      h("p", null, phrase("review-against", labels)),
      await explanation(marked.explanation, { scene, seat: view.seat, played, best }),
    ];
    if (signal.aborted) return;
    const open = () => openDialog({ title, body, actions: onward() });
    felt.prompt(title);
    felt.panel(choices(h("button.button", { onclick: open }, t("review-why")), onward()));
    open();
  }

  ask();
}
