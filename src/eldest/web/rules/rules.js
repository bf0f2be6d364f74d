// Draws a game's rules into any element: the rule pages use it, and so does the table's dialog.

import { loadPack } from "../cards/index.js";
import { h, setVars, stylesheet } from "../shared/dom.js";
import { language, t } from "../shared/messages.js";
import { send } from "../shared/requests.js";
import { site } from "../shared/site.js";
import { rulesLink } from "./link.js";
import { explainTerms } from "./terms.js";

/**
 * @typedef {object} Page
 * @property {string} game
 * @property {string} title
 * @property {string} pack
 * @property {string} html
 * @property {string} language English, if the page is not in the reader's own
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
  // Without house rules it is a plain GET, which the app keeps as a file.
  const body = players || options ? { players, options } : undefined;
  /** @type {Page} */
  const page = await send(`/api/rules/${encodeURIComponent(game)}?lang=${language}`, { body, signal });
  const [pack] = await Promise.all([loadPack(page.pack), styled]);
  signal?.throwIfAborted();
  const article = h("article.rules", { lang: page.language, vars: { "--rule-aspect": pack.aspect } });
  // The server makes this from the package's own pages, with no text of any player's in it.
  article.innerHTML = page.html;
  for (const card of article.querySelectorAll("[data-card]")) {
    card.append(pack.face(card.getAttribute("data-card") ?? ""));
  }
  for (const table of article.querySelectorAll("table")) alignNumbers(table);
  for (const link of article.querySelectorAll('a[href^="/"]'))
    link.setAttribute("href", site(link.getAttribute("href") ?? ""));
  const usually = article.querySelector(".rule-options th:last-child")?.textContent ?? "";
  for (const cell of article.querySelectorAll(".rule-options td:last-child"))
    cell.setAttribute("data-label", usually);
  // The cards are sized by the room that the rules have, and Safari 15 has no container queries.
  new ResizeObserver(([{ contentRect }]) => {
    requestAnimationFrame(() => setVars(article, { "--rule-width": `${contentRect.width}px` }));
  }).observe(article);
  if (page.language !== language) {
    article
      .querySelector("h1")
      ?.after(h("p.rule-untranslated", { lang: language }, t("rulebook-in-english")));
  }
  if (!standalone) embed(article);
  article.querySelector("section")?.before(contents(article, page.game, { players, options }, standalone));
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
 * @param {import("./link.js").House} house
 * @param {boolean} standalone
 */
function contents(article, game, house, standalone) {
  const entries = [...article.querySelectorAll("section")].map((section) => {
    const name = section.dataset.section ?? "";
    /** @param {Event} event */
    function onclick(event) {
      if (!standalone) event.preventDefault();
      showSection(article, name);
    }
    const title = section.querySelector("h2")?.textContent;
    return h("li", null, h("a", { href: rulesLink(game, house, name), onclick }, title));
  });
  return h("nav.rule-contents", { "aria-label": t("rulebook-contents") }, h("ol", null, entries));
}
