// The first page: start a sheet, or go back to one.

import { openDialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { labelled } from "../shared/fields.js";
import { icon } from "../shared/icons.js";
import { recall, remember } from "../shared/storage.js";
import { gamesAndLeagues, headingForm, startSheet } from "./heading.js";
import { shelved, unshelve } from "./shelf.js";

/** @param {unknown} error */
const reasonFor = (error) => (error instanceof Error ? error.message : String(error));

/** @param {URLSearchParams} link */
async function newSheet(link) {
  const [games, leagues] = await gamesAndLeagues();
  const families = [...new Set(games.map((game) => game.family))];
  const select = h(
    "select",
    { onchange: () => choose(select.value) },
    families.map((label) =>
      h(
        "optgroup",
        { label },
        games
          .filter((game) => game.family === label)
          .map((game) => h("option", { value: game.name }, game.title)),
      ),
    ),
  );
  const rest = h("div");
  const reason = h("p.error", { role: "alert" });
  const button = h("button.button.primary", null, "Start the sheet");
  /** @type {ReturnType<typeof headingForm> | undefined} */
  let form;

  /** @param {string} name @param {{game: string} & import("../shared/houserules.js").Rules} [chosen] */
  function choose(name, chosen) {
    const game = games.find((other) => other.name === name) ?? games[0];
    // Reading the form keeps the names that have been typed.
    form?.read();
    form = headingForm(
      game,
      leagues.includes(game.name),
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
    button.disabled = true;
    if (form) await startSheet(form.read()).catch((error) => fill(reason, reasonFor(error)));
    button.disabled = false;
  }

  choose(link.get("game") ?? recall("sheet.game", ""), recall("sheet.chosen", undefined));
  remember("sheet.chosen", null);
  return h("form.new-sheet", { onsubmit }, labelled("Game", select), rest, reason, button);
}

/** @param {HTMLElement} panel */
function drawShelf(panel) {
  const sheets = shelved().filter((sheet) => sheet.title);
  /** @param {import("./shelf.js").Shelved} sheet */
  function forget({ id, title }) {
    const onclick = () => {
      unshelve(id);
      dialog.close();
      drawShelf(panel);
    };
    const dialog = openDialog({
      title: `Forget this ${title} sheet?`,
      body: h("p", null, "It stays on the server, but you will need the scorer's link to change it again."),
      actions: h("button.button.danger", { onclick }, "Forget it"),
    });
  }
  panel.hidden = !sheets.length;
  fill(
    panel,
    h("h2", null, "Your sheets"),
    h(
      "ul",
      null,
      sheets.map((sheet) =>
        h(
          "li",
          null,
          h(
            "a",
            { href: `#sheet=${sheet.id}` },
            h("b", null, sheet.title),
            h(
              "span.help",
              null,
              `${new Date(sheet.at).toLocaleDateString(undefined, { dateStyle: "medium" })} · ${sheet.standing}`,
            ),
          ),
          h(
            "button.icon-button",
            { "aria-label": `Forget ${sheet.title}`, onclick: () => forget(sheet) },
            icon("close"),
          ),
        ),
      ),
    ),
  );
}

/**
 * @param {HTMLElement} main
 * @param {URLSearchParams} link
 */
export function showStart(main, link) {
  document.title = "Score sheet · Eldest";
  const shelf = h("section.panel.shelf");
  const fresh = h("section.panel", null, h("h2", null, "A new sheet"));
  drawShelf(shelf);
  fill(
    main,
    h("h1", null, "Score sheet"),
    h(
      "p.lead",
      null,
      "For a game with real cards. Say what happened in each deal, and the sheet does the scoring.",
    ),
    h("div.start", null, link.has("game") ? [fresh, shelf] : [shelf, fresh]),
  );
  newSheet(link).then(
    (form) => fresh.append(form),
    (error) => fresh.append(h("p.error", { role: "alert" }, reasonFor(error))),
  );
}
