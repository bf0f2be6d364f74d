// The review of one deal, over whatever page is open: step through it with all cards face up.

import { api } from "../shared/api.js";
import { complain, openDialog } from "../shared/dialog.js";
import { fill, h, stylesheet } from "../shared/dom.js";
import { segmented } from "../shared/fields.js";
import { icon } from "../shared/icons.js";
import { startTable } from "../shared/newtable.js";
import { plural, signed } from "../shared/words.js";
import { createFelt } from "../table/felt.js";
import { nameOf } from "../table/people.js";
import { moveLabel } from "../table/speech.js";
import { createChart } from "./chart.js";
import { createDiagram } from "./diagram.js";
import { createJudge } from "./judge.js";
import { loadSteps } from "./steps.js";
import { points } from "./words.js";

/** @import {Sitter} from "../table/types.js" */
/** @import {Judgement, Source} from "./types.js" */

const MOST_LISTED = 5;

/**
 * @param {{source: Source, game: string, seats: Sitter[], you: number | null, atEnd?: boolean}} wanted
 */
export async function openReview({ source, game, seats, you, atEnd }) {
  const [felt, { steps, result, last, viewAt }] = await Promise.all([
    createFelt(game),
    loadSteps(source, you),
    ...["review", "diagram"].map((name) => stylesheet(new URL(`${name}.css`, import.meta.url))),
  ]);
  const closed = new AbortController();
  const judge = createJudge(source, showJudgements, closed.signal);
  const chart = createChart(last, go);
  const diagram = createDiagram();
  felt.arena.append(diagram.element);
  let seat = you ?? 0;
  let at = 0;

  const verdict = h("p.verdict", { role: "status" });
  const legend = h("p.help.legend");
  const findings = h("section.findings");
  const again = h("button.button.primary.again", { onclick: () => tryAgain().catch(complain) });
  /** @param {string} label @param {import("../shared/icons.js").IconName} picture @param {() => number} where */
  const stepper = (label, picture, where) =>
    h(
      "button.button",
      { "aria-label": label, title: label, "data-repeat": true, onclick: () => go(where()) },
      icon(picture),
    );
  const ownSteps = () => steps.flatMap(({ made }, number) => (made?.seat === seat ? [number] : []));
  const place = h("span.place");
  const controls = h(
    "div.stepper",
    null,
    stepper("This player’s move before", "first", () => ownSteps().findLast((step) => step < at) ?? 0),
    stepper("Back", "back", () => at - 1),
    place,
    stepper("Forward", "next", () => at + 1),
    stepper("This player’s next move", "last", () => ownSteps().find((step) => step > at) ?? last),
  );

  const name = (/** @type {number} */ who) => nameOf(felt.scene(), who);
  const words = (/** @type {string} */ move) => moveLabel(move, felt.scene(), steps[at].made?.seat ?? seat);
  const judgedNow = () => judge.progressOf(seat).judged.find((one) => one.move === at);

  /** How many moves to keep: one's own move is there to be made again, and the end means the beginning. */
  const kept = () => (steps[at].made?.seat === seat ? at - 1 : at === last && result ? 0 : at);

  /** @param {number} step */
  function go(step) {
    at = Math.max(0, Math.min(last, step));
    const { made, hands } = steps[at];
    felt.draw({ view: viewAt(at), seats, bottom: seat, hands });
    felt.prompt(made ? [h("b", null, `${name(made.seat)}: `), words(made.move)] : "The cards as dealt");
    chart.point(at);
    fill(place, `${at} of ${last}`);
    const from = !kept() ? "from the start" : kept() < at ? "from before this move" : "from here";
    fill(again, "Try these cards again ", h("small", null, from));
    showVerdict();
  }

  function showVerdict() {
    const { made } = steps[at];
    const judged = judgedNow();
    const better =
      judged?.mistake && judged.best.split(" ").find((word) => steps[at].hands[seat].includes(word));
    felt.hand.select(better ? [better] : []);
    diagram.draw(felt.scene(), made?.seat, better || undefined);
    verdict.classList.toggle("mistake", Boolean(judged?.mistake));
    const said = made && [`${name(made.seat)}: `, words(made.move), ". "];
    const end = at === last && result && ` The deal ends at ${signed(result.change[seat])}.`;
    fill(verdict, h("span", null, said, judged ? judgementWords(judged) : !end && unjudgedWords(), end));
  }

  function unjudgedWords() {
    const { made, view } = steps[at];
    if (!made) return "Step through the deal, or drag along the chart.";
    if (made.seat === seat) return "This move has not been judged yet.";
    const taker = view.history.find((event) => event.type === "trick")?.seat;
    if (taker !== undefined) return `The trick goes to ${taker === you ? "you" : name(taker)}.`;
    return "";
  }

  /** @param {Judgement} judged */
  function judgementWords({ forced, mistake, best, played, cost }) {
    if (forced) return "The only move.";
    if (mistake) return [h("b", null, "Better: "), words(best), ` (about ${points(cost)}).`];
    if (best === played) return "The bot finds nothing better.";
    return ["Too close to call against: ", words(best), "."];
  }

  function showJudgements() {
    const { judged, next, fault } = judge.progressOf(seat);
    const mistakes = judged.filter((one) => one.mistake).sort((a, b) => b.cost - a.cost);
    const choices = judged.filter((one) => !one.forced).length;
    chart.draw(judged, next ? undefined : result?.change[seat]);
    const who = seat === you ? "you" : name(seat);
    const count = mistakes.length ? plural(mistakes.length, "costly move") : "no clear mistake";
    fill(
      legend,
      next
        ? `Judging: ${judged.length} of ${plural(ownSteps().length, "move")}…`
        : `The score ${who} could expect: ${count}`,
    );
    findings.dataset.judged = next ? "some" : "all";
    const focused = findings.querySelector(":focus")?.getAttribute("data-step");
    fill(
      findings,
      h("h3", null, "The costliest decisions"),
      fault && [
        h("p.error", { role: "alert" }, fault),
        h("button.button", { onclick: () => choose(seat) }, "Go on judging"),
      ],
      h("ol", null, mistakes.slice(0, MOST_LISTED).map(finding)),
      !mistakes.length &&
        h("p", null, next ? "None so far." : `None: no clear mistake in ${plural(choices, "choice")}.`),
    );
    /** @type {HTMLElement | null} */ (findings.querySelector(`[data-step="${focused}"]`))?.focus();
    if (judgedNow() || at === last) showVerdict();
  }

  /** @param {Judgement} judged */
  function finding({ move, played, best, cost }) {
    const onclick = () => {
      go(move);
      felt.element.scrollIntoView({ block: "nearest" });
    };
    const shown = (/** @type {string} */ text) => moveLabel(text, felt.scene(), seat);
    return h(
      "li",
      null,
      h(
        "button.button.finding",
        { onclick, "data-step": move },
        h("span", null, `Move ${move}: `, shown(played), h("br"), h("b", null, "Better: "), shown(best)),
        h("b.cost", null, points(cost)),
      ),
    );
  }

  /** @param {number} who */
  function choose(who) {
    seat = who;
    judge.attend(seat);
    go(at);
    showJudgements();
  }

  async function tryAgain() {
    again.disabled = true;
    try {
      const { record } = await api("/api/review/position", { body: { ...source, moves: kept() } });
      const bots = seats.map((sitter, who) => (who === seat ? "human" : (sitter.bot ?? "strong")));
      await startTable({ record, seats: bots });
    } finally {
      again.disabled = false;
    }
  }

  go(atEnd ? last : 0);
  /** @type {[number, string][]} */
  const everyone = seats.map((_, who) => [who, name(who)]);
  const dialog = openDialog({
    title: `Review of deal ${source.deal}`,
    kind: "review",
    body: [
      h("div.review-table", null, felt.element),
      h(
        "div.review-notes",
        null,
        verdict,
        h("div", null, chart.element, legend),
        controls,
        again,
        findings,
        segmented("Whose moves", everyone, seat, choose),
        h(
          "p.help",
          null,
          "Each move is judged by what its player could see, not by the open cards. A cost is in points against the other sides.",
        ),
      ),
    ],
    onClose: () => closed.abort(),
  });
  addEventListener("hashchange", () => closed.abort(), { signal: closed.signal });
  dialog.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !event.defaultPrevented && !(event.target instanceof HTMLInputElement)) go(at + by);
  });
  choose(seat);
}
