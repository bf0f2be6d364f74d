// `#puzzles=GAME`: the family's puzzles by theme and grade, and one's own mistakes.

import { fill, h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { filterIn, fitting, GRADES, listPuzzles, mistakesIn, nextPuzzle } from "./choosing.js";
import { DAYS_UNTIL_AGAIN, triedPuzzles } from "./kept.js";
import { elsewhere, findGame, menu, showPage, THEMES } from "./page.js";

/** @param {string} name @param {AbortSignal} signal @param {URLSearchParams} wanted */
export async function showPuzzles(name, signal, wanted) {
  const found = await findGame(name, signal);
  const game = found.game.name;
  const puzzles = await listPuzzles(game, signal);
  const solved = new Set(triedPuzzles.all().flatMap(({ id, right }) => (right ? [id] : [])));
  const themes = Object.keys(THEMES).filter((theme) => puzzles.some((one) => one.theme === theme));
  const filter = filterIn(wanted);
  if (!themes.includes(filter.theme)) filter.theme = "";
  const start = h("div");

  /** @param {Partial<typeof filter>} change */
  function draw(change) {
    Object.assign(filter, change);
    history.replaceState(history.state, "", `#${new URLSearchParams({ puzzles: game, ...filter })}`);
    const some = fitting(puzzles, filter);
    const tally = { solved: some.filter(({ id }) => solved.has(id)).length, count: some.length };
    const href = nextPuzzle(puzzles, game, filter);
    fill(
      start,
      h("p", { role: "status" }, href ? t("puzzle-solved", tally) : t("puzzle-none")),
      href && h("p.row.ways", null, h("a.button.primary", { href }, t("puzzle-start"))),
    );
  }

  /** @type {(label: string, field: "theme" | "grade", choices: [string, string][]) => HTMLElement} */
  const chooser = (label, field, choices) =>
    menu(label, [["", t("puzzle-any")], ...choices], filter[field], (value) => draw({ [field]: value }));
  const { due, waiting, next } = mistakesIn(game);
  draw({});
  showPage(
    t("puzzle-title", { title: found.title }),
    h("p", null, t("puzzle-about")),
    h(
      "div.filters",
      null,
      chooser(
        t("puzzle-theme"),
        "theme",
        themes.map((theme) => [theme, t(THEMES[theme])]),
      ),
      chooser(
        t("puzzle-grade"),
        "grade",
        GRADES.map((id, at) => [String(at + 1), t(id)]),
      ),
    ),
    start,
    h("h2", null, t("puzzle-own-title")),
    h("p", null, t("puzzle-own-about", { days: DAYS_UNTIL_AGAIN })),
    next && h("p.row.ways", null, h("a.button.primary", { href: next }, t("puzzle-own-due", { count: due }))),
    waiting > 0 && h("p.help", null, t("puzzle-own-waiting", { count: waiting })),
    elsewhere("puzzles", found),
  );
}
