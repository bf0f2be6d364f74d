// The browser's Back, and Esc, close what lies over the page before they leave it.
// While anything is open, the history has one spare entry for Back to use up.

/** @type {{element: Element, close: () => void}[]} */
let layers = [];
let onSpare = history.state?.layer === "spare";

function open() {
  layers = layers.filter(({ element }) => element.isConnected && !element.matches("dialog:not([open])"));
  return layers;
}

function addSpare() {
  if (onSpare) return;
  history.replaceState({ layer: "page" }, "");
  history.pushState({ layer: "spare" }, "");
  onSpare = true;
}

/**
 * Let Back and Esc close something, for as long as it is in the document. `openDialog` does so by itself.
 * @param {Element} element
 * @param {() => void} close
 * @returns {() => void} for an element that closes without leaving the document
 */
export function dismissible(element, close) {
  const layer = { element, close };
  layers = [...open().filter((other) => other.element !== element), layer];
  addSpare();
  return () => {
    layers = layers.filter((other) => other !== layer);
  };
}

addEventListener("popstate", (event) => {
  const wentBack = onSpare && event.state?.layer === "page";
  onSpare = event.state?.layer === "spare";
  if (!wentBack) return;
  const top = open().pop();
  // What was closed in another way leaves its entry behind, as removing it would race with a navigation.
  if (!top) return history.back();
  top.close();
  if (open().length) addSpare();
});

addEventListener("keydown", (event) => {
  // The browser closes a dialog by itself.
  if (event.key !== "Escape" || event.defaultPrevented || !open().length) return;
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const top = layers[layers.length - 1];
  if (top.element === dialog || (dialog && !dialog.contains(top.element))) return;
  event.preventDefault();
  layers.pop();
  top.close();
});
