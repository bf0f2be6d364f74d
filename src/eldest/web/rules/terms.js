// Terms that explain themselves on a tap.

import { h } from "../shared/dom.js";

/** @typedef {Record<string, {title: string, meaning: string}>} Terms */

/**
 * Gives each marked term in the article a bubble with its meaning.
 * @param {HTMLElement} article positioned, so that the bubble scrolls with the text
 * @param {Terms} terms
 */
export function explainTerms(article, terms) {
  const bubble = h("p.rule-bubble", { role: "status" });
  article.append(bubble);
  /** @type {HTMLElement | null} */
  let open = null;

  function close() {
    open?.setAttribute("aria-expanded", "false");
    open = null;
    bubble.replaceChildren();
  }

  /** @param {HTMLElement} word */
  function show(word) {
    const { title, meaning } = terms[word.dataset.term ?? ""];
    bubble.replaceChildren(h("strong", null, `${title}. `), meaning);
    open = word;
    word.setAttribute("aria-expanded", "true");
    const frame = article.getBoundingClientRect();
    const place = word.getBoundingClientRect();
    const left = place.left - frame.left + (place.width - bubble.offsetWidth) / 2;
    bubble.style.left = `${Math.max(0, Math.min(left, frame.width - bubble.offsetWidth))}px`;
    bubble.style.top = `${place.bottom - frame.top + 6}px`;
    bubble.scrollIntoView({ block: "nearest" });
  }

  article.addEventListener("click", ({ target }) => {
    const word = target instanceof Element ? target.closest("[data-term]") : null;
    const again = word === open;
    close();
    if (word instanceof HTMLElement && !again) show(word);
  });
  article.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !open) return;
    // In a dialog, the same key would close the rules too.
    event.preventDefault();
    close();
  });
  article.addEventListener("focusin", ({ target }) => {
    if (target !== open) close();
  });
}
