// A cribbage board. Each side pegs up its outer street of thirty holes and down its inner one.

import { setVars, svg } from "./dom.js";
import { listing, message, t } from "./messages.js";

const STREET = 30;
const STEP = 10;
const GAP = 5;
const MARGIN = 26;
const WIDTH = 2 * MARGIN + (STREET - 1) * STEP + 5 * GAP;
const HEIGHT = 52;
/** For each side, the heights of its outer and its inner street. */
const ROWS = [
  [43, 33],
  [9, 19],
];

/** @param {number} hole from 0 */
const across = (hole) => MARGIN + hole * STEP + Math.floor(hole / 5) * GAP;

/**
 * Two sides; the first has the nearer streets. Peg colours are `--side-0` and `--side-1`.
 * @param {number} target
 * @returns {{element: SVGElement, peg: (scores: number[], names: string[]) => void}}
 */
export function cribbageBoard(target) {
  const endsFar = Math.floor((target - 2) / STREET) % 2 === 0;
  const gameHole = [endsFar ? WIDTH - 11 : 11, HEIGHT / 2];

  /** @param {number} side @param {number} score @param {number} peg which of the side's two */
  function place(side, score, peg) {
    if (score >= target) return gameHole;
    if (score <= 0) return [8 + 8 * peg, ROWS[side][0]];
    const hole = (score - 1) % (2 * STREET);
    return hole < STREET ? [across(hole), ROWS[side][0]] : [across(2 * STREET - 1 - hole), ROWS[side][1]];
  }

  const holes = ROWS.flat().flatMap((y) => Array.from({ length: STREET }, (_, hole) => [across(hole), y]));
  holes.push(gameHole, ...[0, 1].flatMap((side) => [place(side, 0, 0), place(side, 0, 1)]));
  const sides = [0, 1].map((side) => ({
    scores: [0, 0],
    front: 0,
    pegs: [0, 1].map(() =>
      svg(
        `g.peg.peg-${side}`,
        null,
        // The two sides' pegs differ in shape as well as colour.
        side ? svg("rect", { x: -4.4, y: -4.4, width: 8.8, height: 8.8, rx: 1.5 }) : svg("circle", { r: 5 }),
        svg("circle.shine", { r: 1.4, cx: -1.4, cy: -1.4 }),
      ),
    ),
  }));
  const element = svg(
    "svg.cribbage",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": t("shared-board") },
    svg("rect.wood", { x: 0.5, y: 0.5, width: WIDTH - 1, height: HEIGHT - 1, rx: 9 }),
    [4, 28].map((y) =>
      svg("rect.inlay", { x: MARGIN - 6, y, width: WIDTH - 2 * MARGIN + 12, height: 20, rx: 4 }),
    ),
    svg("circle.inlay", { cx: gameHole[0], cy: gameHole[1], r: 6 }),
    svg("path.holes", { d: holes.map(([x, y]) => `M${x} ${y}h.01`).join("") }),
    sides.map((side) => side.pegs),
  );

  /** @param {number[]} scores @param {string[]} names */
  function peg(scores, names) {
    sides.forEach((side, index) => {
      const score = scores[index];
      // The back peg leaps the front one. After a correction the back peg must not be left ahead.
      if (score > side.scores[side.front]) side.front = 1 - side.front;
      side.scores[side.front] = score;
      if (side.scores[1 - side.front] >= score) side.scores[1 - side.front] = 0;
      side.pegs.forEach((drawn, which) => {
        const [x, y] = place(index, side.scores[which], which);
        setVars(drawn, { transform: `translate(${x}px, ${y}px)` });
        drawn.classList.toggle("behind", which !== side.front);
      });
    });
    const standing = names.map((name, side) => message("shared-board-side", { name, score: scores[side] }));
    element.setAttribute(
      "aria-label",
      t("shared-board-standing", { standing: listing(standing, ", "), target }),
    );
  }

  return { element, peg };
}
