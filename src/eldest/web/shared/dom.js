// Builds elements. Text only ever becomes text nodes, so a player's name cannot become markup.

/** @typedef {Node | string | number | false | null | undefined | Child[]} Child */
/** @typedef {Record<string, unknown>} Props */

/**
 * `h("button.primary", {onclick, disabled: false, "aria-label": "…", vars: {"--n": 3}}, "Play")`.
 * Props are attributes, left out when false or null; `on…` adds a listener; `vars` sets style properties.
 * @template {string} S
 * @param {S} selector a tag, then any classes
 * @param {Props | null} [props]
 * @param {Child[]} children
 * @returns {ElementFor<S>}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  dress(element, classes, props, children);
  return /** @type {ElementFor<S>} */ (element);
}

/**
 * @template {string} S
 * @typedef {S extends `${infer T}.${string}` ? ElementFor<T>
 *   : S extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[S] : HTMLElement} ElementFor
 */

/**
 * The same as `h`, for SVG.
 * @param {string} selector
 * @param {Props | null} [props]
 * @param {Child[]} children
 */
export function svg(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  dress(element, classes, props, children);
  return element;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string[]} classes
 * @param {Props | null | undefined} props
 * @param {Child[]} children
 */
function dress(element, classes, props, children) {
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value === false) continue;
    else if (name.startsWith("on"))
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (name === "vars") setVars(element, /** @type {Record<string, string | number>} */ (value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...nodes(children));
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Record<string, string | number>} vars
 */
export function setVars(element, vars) {
  for (const [name, value] of Object.entries(vars)) element.style.setProperty(name, String(value));
}

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === false || child === null || child === undefined) return [];
  return [typeof child === "number" ? String(child) : child];
}

/**
 * Replace an element's children.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
}

/** The uppermost open dialog, or else the body: all that lies outside it is out of reach. */
export function topLayer() {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}

/**
 * Link a stylesheet from a module: `await stylesheet(new URL("mine.css", import.meta.url))`.
 * @param {URL} url
 * @returns {Promise<unknown>}
 */
export function stylesheet(url) {
  if ([...document.querySelectorAll("link")].some((link) => link.href === url.href)) return Promise.resolve();
  return new Promise((done) => {
    document.head.append(h("link", { rel: "stylesheet", href: url.href, onload: done, onerror: done }));
  });
}
