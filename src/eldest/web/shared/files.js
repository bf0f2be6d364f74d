// Reading a file that someone has chosen.

import { t } from "./messages.js";

/**
 * Its text, whether it was saved as UTF-8, UTF-16 or Windows-1252.
 * @param {File} file
 * @param {number} most bytes
 */
export async function textOf(file, most) {
  if (file.size > most) throw new Error(t("shared-file-too-large", { most: Math.floor(most / 1024) }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const wide = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(wide ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
