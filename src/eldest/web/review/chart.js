// How the score that one player could expect moved through a deal. It is also the slider that steps through it.

import { fill, h, setVars, svg } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { signed } from "../shared/words.js";
import { roughly } from "./words.js";

/** @import {Judgement} from "./types.js" */

/** The share of the height that is kept clear above and below the line, in hundredths. */
const MARGIN = 12;

/**
 * @param {number} last the number of the last step
 * @param {(step: number) => void} onPick
 */
export function createChart(last, onPick) {
  const plot = h("div.plot", { "aria-hidden": true });
  const scale = h("div.scale", { "aria-hidden": true });
  const cursor = h("div.cursor");
  const slider = h("input", { type: "range", min: 0, max: last, value: 0, "aria-label": t("review-slider") });
  slider.addEventListener("input", () => onPick(slider.valueAsNumber));
  const element = h("div.chart", null, scale, h("div.chart-area", null, plot, cursor, slider));
  const across = (/** @type {number} */ step) => (100 * step) / Math.max(1, last);

  /**
   * @param {Judgement[]} judged
   * @param {number | undefined} outcome what was scored in the end, once every move is judged
   */
  function draw(judged, outcome) {
    const line = judged.map(({ move, expected }) => [move, expected]);
    if (outcome !== undefined) line.push([last, outcome]);
    const values = line.map(([, value]) => value);
    const low = Math.floor(Math.min(0, ...values));
    const high = Math.max(Math.ceil(Math.max(0, ...values)), low + 1);
    const down = (/** @type {number} */ value) =>
      MARGIN + ((100 - 2 * MARGIN) * (high - value)) / (high - low);
    /** @param {string} kind @param {number} step @param {number} value */
    const dot = (kind, step, value) =>
      h("span.dot", { class: kind, vars: { left: `${across(step)}%`, top: `${down(value)}%` } });

    const zeroHasRoom = Math.min(down(0) - down(high), down(low) - down(0)) > 22;
    fill(
      scale,
      line.length > 0 &&
        [high, low, ...(zeroHasRoom ? [0] : [])].map((value) =>
          h("span", { vars: { top: `${down(value)}%` } }, signed(roughly(value))),
        ),
    );
    fill(
      plot,
      svg(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        svg("path.zero", { d: `M0 ${down(0)}H100` }),
        svg("polyline", { points: line.map(([step, value]) => `${across(step)},${down(value)}`).join(" ") }),
      ),
      judged.map((one) => !one.forced && dot(one.mistake ? "mistake" : "", one.move, one.expected)),
      outcome !== undefined && dot("outcome", last, outcome),
    );
  }

  /** @param {number} step */
  function point(step) {
    slider.value = String(step);
    slider.ariaValueText = step ? t("review-slider-at", { at: step, last }) : t("review-as-dealt");
    setVars(cursor, { left: `${across(step)}%` });
  }

  return { element, draw, point };
}
