// The top of a sheet: the names, the first dealer and the house rules.

import { api, catalog } from "../shared/api.js";
import { complain, openDialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { labelled, segmented, toggle } from "../shared/fields.js";
import { houseRules } from "../shared/houserules.js";
import { recall, remember } from "../shared/storage.js";
import { numberBox } from "./form.js";
import { shelve } from "./shelf.js";

/**
 * @import {Game} from "../shared/api.js"
 * @import {Heading, Sheet} from "./types.js"
 */

/** @param {Heading} heading */
export async function startSheet(heading) {
  const { id, token } = await api("/api/sheets", { body: heading });
  shelve(id, { token, proven: true });
  location.hash = `sheet=${id}`;
}

/** The same people and rules on a fresh sheet, with the next dealer. @param {Sheet} sheet */
export function playAgain({ heading, deals }) {
  const dealer = (deals[deals.length - 1].dealer + 1) % heading.names.length;
  startSheet({ ...heading, dealer, scores: heading.names.map(() => 0) }).catch(complain);
}

/**
 * @param {Game} game
 * @param {boolean} leagues whether the game has league play
 * @param {Heading} [given] that of a sheet which has begun, and so keeps its number of players
 * @param {import("../shared/houserules.js").Rules} [chosen] on the front page
 */
export function headingForm(game, leagues, given, chosen) {
  /** @type {Heading} */
  const draft = structuredClone(given) ?? {
    game: game.name,
    names: recall("sheet.names", []),
    options: {},
    dealer: 0,
    scores: [],
    legs: 1,
    league: false,
  };
  const known = draft.names.length;
  const rules = {
    players: chosen?.players ?? (game.players.includes(known) ? known : game.default_players),
    options: { ...chosen?.options, ...draft.options },
  };
  const seats = () => Array.from({ length: rules.players }, (_, seat) => seat);
  /** @param {number} seat */
  const nameOf = (seat) => draft.names[seat]?.trim() || `Player ${seat + 1}`;
  const [names, dealer, scores] = [h("div.names"), h("div"), h("div")];

  function drawNames() {
    fill(
      names,
      seats().map((seat) => {
        const box = h("input", {
          value: draft.names[seat],
          maxlength: 30,
          autocomplete: "off",
          autocapitalize: "words",
          placeholder: `Player ${seat + 1}`,
          "aria-label": `Player ${seat + 1}`,
          oninput: () => {
            draft.names[seat] = box.value;
            drawNamed();
          },
        });
        return h("div", null, h("b", { "aria-hidden": true }, seat + 1), box);
      }),
    );
    drawNamed();
  }

  function drawNamed() {
    if (draft.dealer >= rules.players) draft.dealer = 0;
    const choices = seats().map((seat) => /** @type {[number, string]} */ ([seat, nameOf(seat)]));
    fill(
      dealer,
      segmented("Who deals first?", choices, draft.dealer, (seat) => Object.assign(draft, { dealer: seat })),
    );
    fill(
      scores,
      seats().map((seat) => {
        const box = numberBox(
          draft.scores[seat] || null,
          (score) => Object.assign(draft.scores, { [seat]: score }),
          true,
        );
        box.placeholder = "0";
        return h("label.named-number", null, h("span", null, nameOf(seat)), box);
      }),
    );
  }

  const ruleFields = houseRules(game, rules, drawNames);
  drawNames();
  const way = game.clockwise ? "to the left" : "to the right";
  const partners =
    game.players.length === 1 && rules.players === 4
      ? " Any partners sit opposite: 1 with 3, and 2 with 4."
      : "";
  const element = h(
    "div",
    null,
    !given && ruleFields.players,
    h(
      "fieldset.field",
      null,
      h("legend", null, "Names"),
      h("p.help", null, `In the order of play, which goes ${way}.${partners}`),
      names,
    ),
    dealer,
    leagues && [
      toggle(
        "League penalties",
        draft.league,
        (league) => Object.assign(draft, { league }),
        "A revoke, or a card out of turn, costs points.",
      ),
      labelled(
        "Legs",
        numberBox(draft.legs, (legs) => Object.assign(draft, { legs: legs ?? 1 })),
        "How many games the match is.",
      ),
    ],
    h("details.more", null, h("summary", null, "House rules"), ruleFields.options),
    h("details.more", null, h("summary", null, "Start from a score"), scores),
  );
  /** @returns {Heading} */
  function read() {
    if (!given)
      remember(
        "sheet.names",
        seats().map((seat) => draft.names[seat] ?? ""),
      );
    return {
      ...draft,
      options: rules.options,
      names: seats().map(nameOf),
      scores: seats().map((seat) => draft.scores[seat] || null),
    };
  }
  return { element, read };
}

/** The games, and the names of those with league play. @returns {Promise<[Game[], string[]]>} */
export const gamesAndLeagues = () => Promise.all([catalog(), api("/api/leagues").then(({ games }) => games)]);

/** @param {import("./entry.js").Desk} desk */
export async function changeHeading({ book, sheet: { heading } }) {
  const found = await gamesAndLeagues().catch(complain);
  const game = found?.[0].find(({ name }) => name === heading.game);
  if (!found || !game) return;
  const form = headingForm(game, found[1].includes(game.name), heading);
  const reason = h("p.error.reason", { role: "alert" });
  async function save() {
    const fault = await book.write({ do: "heading", heading: form.read() });
    if (fault) fill(reason, fault.detail);
    else dialog.close();
  }
  const dialog = openDialog({
    title: "Names and house rules",
    body: [h("p.form-hint", null, "The whole sheet is added up again after a change."), form.element],
    actions: [reason, h("button.button.primary", { onclick: save }, "Save")],
  });
}
