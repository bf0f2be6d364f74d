// The review of one deal, over whatever page is open: step through it with all cards face up.

import { learnFrom } from "../practice/learn.js";
import { complain, openDialog } from "../shared/dialog.js";
import { fill, h, stylesheet } from "../shared/dom.js";
import { segmented } from "../shared/fields.js";
import { icon } from "../shared/icons.js";
import { t } from "../shared/messages.js";
import { startTable } from "../shared/newtable.js";
import { send } from "../shared/requests.js";
import { signed } from "../shared/words.js";
import { createFelt } from "../table/felt.js";
import { nameOf } from "../table/people.js";
import { phrase } from "../table/phrase.js";
import { moveLabel } from "../table/speech.js";
import { createChart } from "./chart.js";
import { createDiagram } from "./diagram.js";
import { createJudge } from "./judge.js";
import { luckOrPlay } from "./luck.js";
import { loadSteps } from "./steps.js";
import { openWhy } from "./why.js";
import { roughly } from "./words.js";

/** @import {Sitter} from "../table/types.js" */
/** @import {Judgement, Source} from "./types.js" */

/** @param {Judgement[]} judged @param {number} change */
function luckWords(judged, change) {
  const { id, expected, cost } = luckOrPlay(judged, change);
  const swing = t("review-luck-swing", { expected: signed(roughly(expected)), change: signed(change) });
  return [h("h3", null, t("review-luck-title")), h("p", null, swing, " ", t(id, { cost: roughly(cost) }))];
}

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
  const luck = h("section.luck");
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
    stepper(t("review-own-before"), "first", () => ownSteps().findLast((step) => step < at) ?? 0),
    stepper(t("review-back"), "back", () => at - 1),
    place,
    stepper(t("review-forward"), "next", () => at + 1),
    stepper(t("review-own-next"), "last", () => ownSteps().find((step) => step > at) ?? last),
  );

  const name = (/** @type {number} */ who) => nameOf(felt.scene(), who);
  const words = (/** @type {string} */ move) => moveLabel(move, felt.scene(), steps[at].made?.seat ?? seat);
  /** @param {{seat: number, move: string}} made */
  const madeWords = (made) =>
    phrase("review-made", { name: h("b", null, name(made.seat)), move: words(made.move) });
  const judgedNow = () => judge.progressOf(seat).judged.find((one) => one.move === at);

  /** How many moves to keep: one's own move is there to be made again, and the end means the beginning. */
  const kept = () => (steps[at].made?.seat === seat ? at - 1 : at === last && result ? 0 : at);

  /** @param {number} step */
  function go(step) {
    at = Math.max(0, Math.min(last, step));
    const { made, hands } = steps[at];
    felt.draw({ view: viewAt(at), seats, bottom: seat, hands });
    felt.prompt(made ? h("span", null, madeWords(made)) : t("review-as-dealt"));
    chart.point(at);
    fill(place, t("review-place", { at, last }));
    const from = !kept() ? "review-from-start" : kept() < at ? "review-from-before" : "review-from-here";
    fill(again, t("review-again"), " ", h("small", null, t(from)));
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
    const end = at === last && result && [" ", t("review-ends-at", { change: signed(result.change[seat]) })];
    const onclick = () => judged && openWhy(source, judged, felt.scene());
    fill(
      verdict,
      h("span", null, judged ? judgementWords(judged) : !end && unjudgedWords(), end),
      judged?.mistake && h("button.button.primary", { onclick }, t("review-why")),
    );
  }

  function unjudgedWords() {
    const { made, view } = steps[at];
    if (!made) return t("review-step-through");
    const taker = view.history.find((event) => event.type === "trick")?.seat;
    const then =
      taker === you
        ? t("review-trick-yours")
        : taker !== undefined && t("review-trick-theirs", { name: name(taker) });
    return [h("span.made", null, madeWords(made)), made.seat === seat ? t("review-not-judged") : then];
  }

  /** @param {Judgement} judged */
  function judgementWords({ forced, mistake, best, played, cost }) {
    const made = h("span.made", null, madeWords({ seat, move: played }));
    if (forced) return [made, t("review-only-move")];
    if (mistake) return [made, phrase("review-better", { best: words(best) }, { cost: roughly(cost) })];
    return [
      made,
      best === played ? t("review-nothing-better") : phrase("review-too-close", { best: words(best) }),
    ];
  }

  function showJudgements() {
    const { judged, next, fault } = judge.progressOf(seat);
    const mistakes = judged.filter((one) => one.mistake).sort((a, b) => b.cost - a.cost);
    const judging = next && t("review-judging", { done: judged.length, count: ownSteps().length });
    chart.draw(judged, next ? undefined : result?.change[seat]);
    fill(
      legend,
      judging || (seat === you ? t("review-legend-you") : t("review-legend", { name: name(seat) })),
    );
    findings.dataset.judged = next ? "some" : "all";
    const focused = findings.querySelector(":focus")?.getAttribute("data-step");
    const count = judged.filter((one) => !one.forced).length;
    fill(
      findings,
      h("h3", null, t("review-costliest")),
      fault && [
        h("p.error", { role: "alert" }, fault),
        h("button.button", { onclick: () => choose(seat) }, t("review-go-on")),
      ],
      mistakes.length
        ? h("ol", null, mistakes.map(finding))
        : h("p", null, judging || t("review-none", { count })),
    );
    /** @type {HTMLElement | null} */ (findings.querySelector(`[data-step="${focused}"]`))?.focus();
    fill(luck, !next && result && judged.length > 0 && luckWords(judged, result.change[seat]));
    if (judgedNow() || at === last) showVerdict();
    // If this fails, the deal is still among those that the page of progress offers to judge.
    if (!next && "table" in source) learnFrom(source.table, source.deal, seat, judged).catch(() => {});
  }

  /** @param {Judgement} judged */
  function finding({ move, played, cost }) {
    const onclick = () => {
      go(move);
      felt.element.scrollIntoView({ block: "nearest" });
    };
    const label = phrase(
      "review-finding",
      { played: moveLabel(played, felt.scene(), seat) },
      { number: move },
    );
    return h(
      "li",
      null,
      h(
        "button.button.finding",
        { onclick, "data-step": move },
        h("span", null, label),
        h("b.cost", null, t("review-cost", { cost: roughly(cost) })),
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
      const { record } = await send("/api/review/position", {
        body: { ...source, moves: kept() },
        signal: closed.signal,
      });
      const bots = seats.map((sitter, who) => (who === seat ? "human" : (sitter.bot ?? "strong")));
      await startTable({ record, seats: bots }, { signal: closed.signal });
    } finally {
      again.disabled = false;
    }
  }

  go(atEnd ? last : 0);
  /** @type {[number, string][]} */
  const everyone = seats.map((_, who) => [who, name(who)]);
  const dialog = openDialog({
    title: t("review-title", { deal: source.deal }),
    kind: "review",
    body: [
      h("div.review-table", null, felt.element),
      h(
        "div.review-notes",
        null,
        verdict,
        controls,
        findings,
        h("div", null, chart.element, legend),
        luck,
        again,
        segmented(t("review-whose"), everyone, seat, choose),
        h("p.help", null, t("review-how-judged")),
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
