// Line icons on a 24-unit grid. They are decoration: the button or link carries the name.

import { svg } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6c-2-1.5-5-2-8-1.5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-13c-3-.5-6 0-8 1.5zM12 6v13",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  first: "M12 5l-7 7 7 7M19 5l-7 7 7 7",
  hint: "M9.5 20h5M9 16.5c0-2.5-3-3.5-3-7a6 6 0 0112 0c0 3.5-3 4.5-3 7z",
  history: "M8 6h12M8 12h12M8 18h12M4 6h.01M4 12h.01M4 18h.01",
  home: "M4 11l8-7 8 7M6 9.5V20h4.5v-5h3v5H18V9.5",
  last: "M12 5l7 7-7 7M5 5l7 7-7 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  next: "M9 5l7 7-7 7",
  people:
    "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 20c0-8 13-8 13 0M16 4.5c3 1 3 5 0 6M18 14.5c2 .8 3.5 2.5 3.5 5.5",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  score: "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  trick: "M10 4h9v13h-9zM7 7l-3.5 1 3 12.5L14 19",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 010 11h-4",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
}
