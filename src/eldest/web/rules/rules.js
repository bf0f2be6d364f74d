// Draws a game's rules into any element: the rule pages use it, and so does the table's dialog.

import { loadPack } from "../cards/index.js";
import { api } from "../shared/api.js";
import { h, stylesheet } from "../shared/dom.js";
import { site } from "../shared/site.js";
import { explainTerms } from "./terms.js";

/**
 * @typedef {object} Page
 * @property {string} game
 * @property {string} title
 * @property {string} pack
 * @property {string} html
 * @property {import("./terms.js").Terms} terms
 */

/**
 * @typedef {object} Wishes
 * @property {number} [players]
 * @property {Record<string, boolean | number | string>} [options] the table's, which the page then points out
 * @property {boolean} [standalone] true on the rule pages, where the title is the page's and links stay in the tab
 * @property {AbortSignal} [signal] leaves the element alone once aborted
 */

/**
 * Replaces what is in `element` with the rules. It links its own style sheet; the page must link cards.css.
 * Rejects with a sentence for the player.
 * @param {HTMLElement} element
 * @param {string} game
 * @param {Wishes} [wishes]
 * @returns {Promise<Page>}
 */
export async function renderRules(element, game, { players, options, standalone = false, signal } = {}) {
  const styled = stylesheet(new URL("rules.css", import.meta.url));
  /** @type {Page} */
  const page = await api(`/api/rules/${encodeURIComponent(game)}`, { body: { players, options } });
  const [pack] = await Promise.all([loadPack(page.pack), styled]);
  signal?.throwIfAborted();
  const article = h("article.rules", { vars: { "--rule-aspect": pack.aspect } });
  // The server makes this from the package's own pages, with no text of any player's in it.
  article.innerHTML = page.html;
  for (const card of article.querySelectorAll("[data-card]")) {
    card.append(pack.face(card.getAttribute("data-card") ?? ""));
  }
  for (const table of article.querySelectorAll("table")) alignNumbers(table);
  if (!standalone) embed(article);
  article.querySelector("section")?.before(contents(article, page.game, standalone));
  explainTerms(article, page.terms);
  element.replaceChildren(article);
  return page;
}

/**
 * Scrolls to a section, such as "summary", and takes the keyboard there too.
 * @param {Element} element holds the rules
 * @param {string} name
 */
export function showSection(element, name) {
  const heading = element.querySelector(`[data-section="${CSS.escape(name)}"] h2`);
  if (!(heading instanceof HTMLElement)) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  heading.scrollIntoView();
}

/** @param {HTMLTableElement} table */
function alignNumbers(table) {
  const body = [...table.tBodies[0].rows];
  for (const [column, head] of [...table.rows[0].cells].entries()) {
    const cells = body.map((row) => row.cells[column]);
    if (column && cells.every((cell) => /^([+−]?\d+)?$/.test(cell.textContent ?? ""))) {
      for (const cell of [head, ...cells]) cell.classList.add("number");
    }
  }
}

/**
 * In another page, the rules must not bring a second title, nor lead the player away from the table.
 * @param {HTMLElement} article
 */
function embed(article) {
  article.querySelector("h1")?.remove();
  for (const link of article.querySelectorAll("a")) link.target = "_blank";
}

/**
 * @param {HTMLElement} article
 * @param {string} game
 * @param {boolean} standalone
 */
function contents(article, game, standalone) {
  const entries = [...article.querySelectorAll("section")].map((section) => {
    const name = section.dataset.section ?? "";
    /** @param {Event} event */
    function onclick(event) {
      if (!standalone) event.preventDefault();
      showSection(article, name);
    }
    const title = section.querySelector("h2")?.textContent;
    return h("li", null, h("a", { href: site(`rules/#${game}/${name}`), onclick }, title));
  });
  return h("nav.rule-contents", { "aria-label": "Contents" }, h("ol", null, entries));
}
