// Draws any view as a card table. It makes no move and knows no server, so a replay can use it as it is.

import { catalog } from "../shared/api.js";
import { fill, h, setVars, stylesheet } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { persist } from "../shared/requests.js";
import "../shared/settings.js";
import { loadCards } from "./cards.js";
import { createHand } from "./hand.js";
import { answerOf } from "./hooks.js";
import { loadGameParts } from "./parts.js";
import { createScoreboard } from "./scoreboard.js";
import { createSeat } from "./seat.js";
import { arrangeSeats } from "./seating.js";
import { speechBySeat } from "./speech.js";

/** @import {Child} from "../shared/dom.js" */
/** @import {Part, Request, Scene, Sitter, View} from "./types.js" */
/** @import {Shape} from "./ring.js" */
/** @typedef {Awaited<ReturnType<typeof createFelt>>} Felt */

const STYLES = ["felt", "status", "seats", "cards", "panels", "dialogs"];

/** @param {number} width @param {number} height @returns {Shape} */
function shapeOf(width, height) {
  if (width >= 900 && height >= 560) return "roomy";
  return width > height * 1.25 && width >= 500 ? "sideways" : "upright";
}

/**
 * The element fills its parent, which must have a height.
 * @param {string} gameName
 * @param {{companions?: Part[], request?: Request}} [live] what a live table adds
 */
export async function createFelt(gameName, { companions = [], request } = {}) {
  const [games] = await Promise.all([
    persist(catalog),
    ...STYLES.map((name) => stylesheet(new URL(`styles/${name}.css`, import.meta.url))),
  ]);
  const found = games.find((entry) => entry.name === gameName);
  if (!found) throw new Error(t("table-no-such-game", { game: gameName }));
  const game = found;
  const [cards, gameParts] = await Promise.all([loadCards(game.pack), loadGameParts(game.parts)]);
  const parts = [...gameParts, ...companions];

  const bar = h("nav.bar", { "aria-label": t("table-tools") });
  const scoreboard = createScoreboard();
  const facts = h("div.facts");
  // The dialog "This deal" has all of it, so a screen reader is spared the repeat.
  const margin = h("div.margin", { "aria-hidden": true });
  const centre = answerOf(parts, (part) => part.centre?.());
  const arena = h("div.arena", null, centre?.element);
  const noticePlace = h("div.notice-place");
  const panel = h("div.decision", { role: "group", "aria-label": t("table-choices"), hidden: true });
  const prompt = h("div.prompt");
  const hand = createHand();
  const element = h(
    "div.felt",
    { "data-pack": game.pack },
    h("div.sidebar", null, bar, h("div.status", null, scoreboard.match, scoreboard.element, facts), margin),
    h("div.cloth"),
    h("div.board", null, arena, noticePlace),
    h("div.desk", null, panel, h("div.near", null, prompt)),
    hand.element,
  );

  /** @type {ReturnType<typeof createSeat>[]} */
  let seats = [];
  /** @type {Scene | undefined} */
  let shown;
  /** @type {Shape} */
  let shape = "upright";
  /** The arena's size when it was last laid out. */
  let laidOut = "";
  const arenaSize = () => `${arena.clientWidth} ${arena.clientHeight}`;

  function arrangeArena() {
    if (!shown || !element.clientWidth) return;
    const scene = shown;
    const crowded = noticePlace.textContent !== "";
    const room = centre?.seatless
      ? null
      : arrangeSeats({ arena, seats: seats.map((seat) => seat.element), centre, scene, shape, crowded });
    centre?.draw(scene, { shape, ...room });
    laidOut = arenaSize();
  }

  function arrange() {
    if (!shown || !element.clientWidth) return;
    const scene = shown;
    const height = element.clientHeight;
    shape = shapeOf(element.clientWidth, height);
    element.dataset.shape = shape;
    scoreboard.draw(scene, shape);
    fill(margin, shape === "roomy" && parts.map((part) => part.margin?.(scene)));
    hand.arrange(scene, { width: hand.element.clientWidth, height, shape, tight: centre?.seatless });
    setVars(element, { "--hand-height": hand.element.style.height });
    arrangeArena();
  }

  /**
   * @param {{view: View, seats: Sitter[], bottom?: number, hands?: string[][]}} what
   * @returns {Scene}
   */
  function sceneOf(what) {
    return { ...what, cards, game, parts, request, bottom: what.bottom ?? what.view.seat ?? 0 };
  }

  /** @param {Scene} scene */
  function reseat({ view, bottom }) {
    for (const seat of seats) seat.element.remove();
    seats = view.scores.map((_, number) => createSeat(number));
    seats.forEach((seat, number) => {
      if (number === bottom) prompt.before(seat.element);
      else if (!centre?.seatless) arena.append(seat.element);
    });
  }

  /**
   * @param {Parameters<typeof sceneOf>[0]} what with `hands`, every seat's cards lie face up
   * @returns {HTMLElement[]} the cards that are new to the nearest hand
   */
  function draw(what) {
    const scene = sceneOf(what);
    if (shown?.bottom !== scene.bottom || seats.length !== scene.view.players) reseat(scene);
    shown = scene;
    const speech = speechBySeat(scene);
    seats.forEach((seat, number) => {
      if (seat.element.parentNode) seat.draw(scene, speech.get(number));
    });
    fill(
      facts,
      parts.map((part) => part.facts?.(scene)),
    );
    const fresh = hand.draw(scene);
    arrange();
    return fresh;
  }

  new ResizeObserver(() => requestAnimationFrame(arrange)).observe(element);
  const makeRoom = () => laidOut !== arenaSize() && arrangeArena();
  new MutationObserver(makeRoom).observe(noticePlace, { childList: true, subtree: true });
  new ResizeObserver(() => requestAnimationFrame(makeRoom)).observe(arena);

  return {
    element,
    game,
    cards,
    hand,
    bar,
    arena,
    noticePlace,
    centre,
    draw,
    sceneOf,
    /** What is on the table now. */
    scene: () => /** @type {Scene} */ (shown),
    /** @param {number} seat */
    seatElement: (seat) => centre?.seatElement?.(seat) ?? seats[seat].plate,
    /** @param {Child[]} content */
    prompt: (...content) => fill(prompt, content),
    /** @param {Child[]} content */
    panel(...content) {
      fill(panel, content);
      if (panel.hidden && !panel.hasChildNodes()) return;
      panel.hidden = !panel.hasChildNodes();
      makeRoom();
    },
  };
}
