// Links to today's deals, puzzles and progress.

import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { site } from "../shared/site.js";

const PAGES = [
  ["daily", "daily-way-in"],
  ["puzzles", "puzzle-way-in"],
  ["progress", "progress-way-in"],
];

/** @param {{name: string}} game @param {string} [shown] the page that is open */
export const practiceLinks = ({ name }, shown) =>
  PAGES.map(([page, label]) =>
    h(
      "a.button",
      { href: site(`#${page}=${name}`), "aria-current": page === shown ? "page" : null },
      t(label),
    ),
  );
