// Reading the record that a table is to carry on from.

import { say, t } from "../shared/messages.js";
import { send } from "../shared/requests.js";

const KILOBYTES = 200;

/** @param {File} file @returns {Promise<string>} */
function base64Of(file) {
  return new Promise((done, fail) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => fail(new Error(t("replay-unreadable")));
    reader.readAsDataURL(file);
  });
}

/**
 * Its text. The server tells which encoding it was saved in, as it does for every record.
 * @param {File} file
 * @param {import("../shared/requests.js").Sending} how
 * @returns {Promise<string>}
 */
export async function recordIn(file, how) {
  if (file.size > KILOBYTES * 1000) throw new Error(t("replay-file-too-large", { kilobytes: KILOBYTES }));
  const verdict = await send("/api/check", {
    ...how,
    body: { file: await base64Of(file) },
    patience: 15_000,
  });
  if (verdict.fault) throw new Error(say(verdict.fault, "message"));
  return verdict.record;
}
