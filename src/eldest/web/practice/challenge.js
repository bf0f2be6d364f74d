// `#challenge=CODE`: an invitation to play a friend's cards.

import { complain } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { send } from "../shared/requests.js";
import { tokenFor } from "../shared/seats.js";
import { challenges } from "./kept.js";
import { findGame, showPage, sitDown } from "./page.js";

/** As `review/sharing.py` has it. A longer one is not even sent. */
const LONGEST_CODE = 8000;

/** @param {string} given @param {AbortSignal} signal */
export async function showChallenge(given, signal) {
  // A mail program may have broken the line, or taken in the full stop after it.
  const code = given.replace(/[^\w-]/g, "");
  if (code.length > LONGEST_CODE) throw new Error(t("challenge-too-long", { most: LONGEST_CODE }));
  const { game, name } = await send("/api/challenges/read", {
    body: { code },
    signal,
    button: null,
    patience: 10_000,
  });
  const { title } = await findGame(game, signal);
  const begun = challenges.all().findLast((one) => one.code === code);
  const isOpen = begun && tokenFor(begun.id);

  async function begin() {
    const id = isOpen ? begun.id : await sitDown("/api/challenges/accept", { code }, signal);
    challenges.put({ id, code });
    location.assign(`#table=${id}`);
  }

  showPage(
    t("challenge-from", { name }),
    h("p", null, t("challenge-invitation", { name, title })),
    h(
      "p.row.ways",
      { "data-notices": true },
      h(
        "button.button.primary",
        { onclick: () => begin().catch(complain) },
        t(isOpen ? "challenge-carry-on" : "challenge-play"),
      ),
      begun && !isOpen && h("a.button", { href: `#outcome=${begun.id}` }, t("challenge-compare")),
    ),
  );
}
