// Draws any view as a card table. It makes no move and knows no server, so a replay can use it as it is.

import { catalog } from "../shared/api.js";
import { fill, h, setVars, stylesheet } from "../shared/dom.js";
import "../shared/settings.js";
import { loadCards } from "./cards.js";
import { facts } from "./facts.js";
import { createHand } from "./hand.js";
import { createMargin } from "./margin.js";
import { firstAnswer, loadPlugins } from "./plugins.js";
import { ringOf } from "./ring.js";
import { createScoreboard } from "./scoreboard.js";
import { createSeat } from "./seat.js";
import { speechBySeat } from "./speech.js";
import { createTrick } from "./trick.js";

/** @import {Scene, View, Sitter, Centre} from "./types.js" */
/** @import {Shape} from "./ring.js" */
/** @typedef {Awaited<ReturnType<typeof createFelt>>} Felt */

const STYLES = ["felt", "seats", "cards", "panels", "dialogs"];
const CHIPS = { upright: 3, sideways: 3, roomy: 12 };

/** @param {number} width @param {number} height @returns {Shape} */
function shapeOf(width, height) {
  if (width >= 900 && height >= 560) return "roomy";
  return width > height * 1.25 && width >= 560 ? "sideways" : "upright";
}

/**
 * The element fills its parent, which must have a height. It sends a "refused" event, whose detail is the card,
 * when one that may not be chosen is tapped.
 * @param {string} gameName
 */
export async function createFelt(gameName) {
  const [games] = await Promise.all([
    catalog(),
    loadPlugins(),
    ...STYLES.map((name) => stylesheet(new URL(`styles/${name}.css`, import.meta.url))),
  ]);
  const found = games.find((entry) => entry.name === gameName);
  if (!found) throw new Error(`This server has no game called ${gameName}.`);
  const game = found;
  const cards = await loadCards(game.pack);

  const bar = h("nav.bar", { "aria-label": "Table" });
  const scoreboard = createScoreboard();
  const factLine = h("div.facts");
  const margin = createMargin();
  const panel = h("div.decision", { role: "group", "aria-label": "Your choices", hidden: true });
  const arena = h("div.arena", null, panel);
  const prompt = h("div.prompt");
  const near = h("div.near", null, prompt);
  const hand = createHand((card) => element.dispatchEvent(new CustomEvent("refused", { detail: card })));
  const element = h(
    "div.felt",
    { "data-pack": game.pack },
    h("div.sidebar", null, bar, scoreboard.element, factLine, margin.element),
    h("div.cloth"),
    arena,
    near,
    hand.element,
  );

  /** @type {ReturnType<typeof createSeat>[]} */
  let seats = [];
  /** @type {Centre | undefined} */
  let centre;
  /** @type {Scene | undefined} */
  let shown;

  function arrange() {
    if (!shown || !element.clientWidth) return;
    const scene = shown;
    const shape = shapeOf(element.clientWidth, element.clientHeight);
    element.dataset.shape = shape;
    scoreboard.draw(scene, CHIPS[shape]);
    if (shape === "roomy") margin.draw(scene);
    hand.arrange(scene, { width: hand.element.clientWidth, height: element.clientHeight, shape });
    const ring = ringOf({
      width: arena.clientWidth,
      height: arena.clientHeight,
      shape,
      players: scene.view.players,
      bottom: scene.bottom,
      clockwise: game.clockwise,
      captures: Boolean(scene.view.table.counters_are_trumps) && scene.view.sides.length > 2,
      panel: { width: panel.offsetWidth, height: panel.hidden ? 0 : arena.clientHeight - panel.offsetTop },
    });
    arena.classList.toggle("small-seats", ring.small);
    seats.forEach((seat, number) => {
      const { x, y, edge } = ring.places[number];
      seat.element.dataset.edge = edge;
      seat.element.hidden = edge !== "bottom" && Boolean(centre?.seatless);
      setVars(seat.element, { "--seat-width": `${ring.seat.width}px` });
      if (edge !== "bottom") setVars(seat.element, { left: `${x}px`, top: `${y}px` });
    });
    centre?.draw(scene, ring);
  }

  /**
   * @param {{view: View, seats: Sitter[], bottom?: number, hands?: string[][]}} what
   * @returns {Scene}
   */
  const sceneOf = (what) => ({ ...what, cards, game, bottom: what.bottom ?? what.view.seat ?? 0 });

  /**
   * @param {Parameters<typeof sceneOf>[0]} what with `hands`, every seat's cards lie face up
   * @returns {HTMLElement[]} the cards that are new to the nearest hand
   */
  function draw(what) {
    const scene = sceneOf(what);
    if (!centre) {
      centre = firstAnswer((plugin) => plugin.centre?.(scene)) ?? createTrick();
      arena.prepend(centre.element);
    }
    if (shown?.bottom !== scene.bottom || seats.length !== scene.view.players) {
      for (const seat of seats) seat.element.remove();
      seats = scene.view.scores.map((_, number) => createSeat(number));
      seats.forEach((seat, number) => {
        (number === scene.bottom ? prompt : panel).before(seat.element);
      });
    }
    shown = scene;
    const speech = speechBySeat(scene);
    seats.forEach((seat, number) => {
      seat.draw(scene, speech.get(number));
    });
    fill(factLine, facts(scene));
    const fresh = hand.draw(scene);
    arrange();
    return fresh;
  }

  const watcher = new ResizeObserver(() => requestAnimationFrame(arrange));
  watcher.observe(element);

  return {
    element,
    game,
    cards,
    hand,
    bar,
    arena,
    draw,
    sceneOf,
    /** What is on the table now. */
    scene: () => /** @type {Scene} */ (shown),
    /** @param {number} seat */
    seatElement: (seat) => seats[seat].plate,
    /** @param {import("../shared/dom.js").Child[]} content */
    prompt: (...content) => fill(prompt, content),
    /** @param {import("../shared/dom.js").Child[]} content */
    panel(...content) {
      fill(panel, content);
      if (panel.hidden && !panel.hasChildNodes()) return;
      panel.hidden = !panel.hasChildNodes();
      near.classList.toggle("deciding", !panel.hidden);
      arrange();
    },
  };
}
