// Words and links to pass on: a challenge, or the day's result.

import { titleOf } from "../front/games.js";
import { catalog } from "../shared/api.js";
import { complain, openDialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
import { t } from "../shared/messages.js";
import { latest } from "../shared/requests.js";
import { changeSettings, settings } from "../shared/settings.js";
import { copyFrom, reach } from "../shared/share.js";
import { site } from "../shared/site.js";
import { local } from "../shared/transport.js";
import { loadStyles } from "./page.js";

/** These links need nothing that is kept here, so the app's own address serves. @param {string} fragment */
export const linkTo = async (fragment) => (local ? site(fragment) : `${(await reach()).address}/${fragment}`);

/** @param {string} label @param {string} text */
export function shareBox(label, text) {
  const box = h("textarea", { readonly: true, rows: 4, onfocus: () => box.select() }, text);
  // It fails if the person thinks better of it.
  const share = () => navigator.share({ text }).catch(() => {});
  return h(
    "div.share-box",
    null,
    labelled(label, box),
    h(
      "p.row.ways",
      null,
      h("button.button", { onclick: () => copyFrom(box) }, t("shared-copy")),
      "share" in navigator && h("button.button.primary", { onclick: share }, t("shared-send-link")),
    ),
  );
}

/** @param {{table: string, deal: number, seat: number}} deal @param {string} game */
export async function offerChallenge(deal, game) {
  const [games, start] = await Promise.all([catalog(), linkTo("#challenge="), loadStyles()]);
  const title = titleOf(games.filter(({ name }) => name === game)[0]);
  const place = h("div");
  const name = h("input", { value: settings().name, maxlength: 30, autocomplete: "nickname" });
  const ask = latest();

  async function draw() {
    const body = { ...deal, name: name.value.trim() || t("shared-player") };
    const { code } = await ask("/api/challenges", { body, quiet: true, button: null, patience: 10_000 });
    fill(place, shareBox(t("challenge-link"), `${t("challenge-share-text", { title })}\n${start}${code}`));
  }

  let typing = 0;
  name.addEventListener("input", () => {
    changeSettings({ name: name.value.trim() });
    // The link that is there has the old name in it.
    for (const button of place.querySelectorAll("button")) button.disabled = true;
    clearTimeout(typing);
    typing = window.setTimeout(() => draw().catch(complain), 300);
  });
  openDialog({
    title: t("challenge-offer"),
    body: [h("p", null, t("challenge-about")), labelled(t("challenge-your-name"), name), place],
    onClose: ask.cancel,
  });
  await draw();
}
