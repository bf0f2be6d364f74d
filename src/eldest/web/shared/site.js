// Addresses within the site, which may lie in any folder of its host.

const ROOT = new URL("../", import.meta.url);

/** `site("rules/#don")`, `site("#table=…")`, `site("")` for the front page. @param {string} path */
export function site(path) {
  return new URL(`./${path.replace(/^\//, "")}`, ROOT).href;
}

/** The folder of the page on show: "rules/", or "" for the front page. */
export const pageFolder = () => location.pathname.slice(ROOT.pathname.length).replace(/[^/]*$/, "");
