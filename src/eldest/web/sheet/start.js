// The first page: start a sheet, or go back to one.

import { fill, h } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
import { setTitle } from "../shared/header.js";
import { say, t } from "../shared/messages.js";
import { recall, remember } from "../shared/storage.js";
import { gamesAndLeagues, headingForm, startSheet } from "./heading.js";
import { sheetList } from "./list.js";

/** @param {unknown} error */
const reasonFor = (error) => (error instanceof Error ? error.message : String(error));

/** @param {URLSearchParams} link */
async function newSheet(link) {
  const [games, leagues] = await gamesAndLeagues();
  const families = [...new Set(games.map((game) => say(game, "family")))];
  const select = h(
    "select",
    { onchange: () => choose(select.value) },
    families.map((label) =>
      h(
        "optgroup",
        { label },
        games
          .filter((game) => say(game, "family") === label)
          .map((game) => h("option", { value: game.name }, say(game, "title"))),
      ),
    ),
  );
  const rest = h("div");
  const reason = h("p.error", { role: "alert" });
  const button = h("button.button.primary", null, t("sheet-start"));
  /** @type {ReturnType<typeof headingForm> | undefined} */
  let form;

  /** @param {string} name @param {{game: string} & import("../shared/houserules.js").Rules} [chosen] */
  function choose(name, chosen) {
    const game = games.find((other) => other.name === name) ?? games[0];
    // Reading the form keeps the names that have been typed.
    form?.read();
    form = headingForm(
      game,
      leagues.games.includes(game.name) ? leagues.most_legs : 0,
      undefined,
      chosen?.game === name ? chosen : undefined,
    );
    select.value = game.name;
    remember("sheet.game", game.name);
    fill(rest, form.element);
    fill(reason);
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    fill(reason, form?.fault());
    if (!form || form.fault()) return;
    button.disabled = true;
    await startSheet(form.read()).catch((error) => fill(reason, reasonFor(error)));
    button.disabled = false;
  }

  choose(link.get("game") ?? recall("sheet.game", ""), recall("sheet.chosen", undefined));
  remember("sheet.chosen", null);
  return h("form.new-sheet", { onsubmit }, labelled(t("sheet-game"), select), rest, reason, button);
}

/**
 * @param {HTMLElement} main
 * @param {URLSearchParams} link
 * @returns {() => void} closes it
 */
export function showStart(main, link) {
  setTitle(t("sheet-title"));
  const list = sheetList();
  const form = h("div");
  const fresh = h("section.panel", null, h("h2", null, t("sheet-new-sheet")), form);
  fill(
    main,
    h("h1", null, t("sheet-title")),
    h("p.lead", null, t("sheet-lead")),
    h("div.start", null, link.has("game") ? [fresh, list.element] : [list.element, fresh]),
  );
  function load() {
    fill(form, h("p.help", { role: "status" }, t("sheet-loading")));
    newSheet(link).then(
      (made) => fill(form, made),
      (error) =>
        fill(
          form,
          h("p.error", { role: "alert" }, reasonFor(error)),
          h("button.button", { onclick: load }, t("sheet-try-again")),
        ),
    );
  }
  load();
  return list.close;
}
