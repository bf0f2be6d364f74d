// Files that the API makes, such as a record.

import { fetchFile } from "./api.js";
import { complain } from "./dialog.js";
import { h } from "./dom.js";
import { persist } from "./requests.js";
import { site } from "./site.js";
import { local } from "./transport.js";

const KEPT_MS = 60_000;

/** Hand the browser a file to save. @param {Blob} content @param {string} name */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/**
 * `downloadLink("/api/sheets/ID/csv", {class: "button"}, "Download")`
 * @param {string} path
 * @param {import("./dom.js").Props | null} props
 * @param {import("./dom.js").Child[]} children
 */
export function downloadLink(path, props, ...children) {
  /** @param {Event} event */
  function onclick(event) {
    event.preventDefault();
    persist(() => fetchFile(path)).then((file) => saveFile(file, file.name), complain);
  }
  return h("a", { ...props, href: site(path), download: true, onclick: local && onclick }, children);
}
