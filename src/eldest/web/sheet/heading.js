// The top of a sheet: the names, the first dealer and the house rules.

import { catalog } from "../shared/api.js";
import { complain, openDialog } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { labelled, segmented, toggle } from "../shared/fields.js";
import { houseRules, usualRules } from "../shared/houserules.js";
import { say, t } from "../shared/messages.js";
import { latest, persist, send } from "../shared/requests.js";
import { recall, remember } from "../shared/storage.js";
import { numberBox } from "./form.js";
import { askToDelete } from "./removal.js";
import { saveToken } from "./saved.js";

/**
 * @import {Game} from "../shared/api.js"
 * @import {Context, Heading, Sheet} from "./types.js"
 */

/** @param {Heading} heading */
export async function startSheet(heading) {
  // A late answer must not take the scorer away from another sheet.
  const leaving = new AbortController();
  addEventListener("hashchange", () => leaving.abort(), { once: true });
  const { id, token } = await send("/api/sheets", { body: heading, signal: leaving.signal });
  saveToken(id, token);
  location.hash = `sheet=${id}`;
}

/** The same people and rules on a fresh sheet, with the next dealer. @param {Sheet} sheet */
export function playAgain({ heading, deals }) {
  const dealer = (deals[deals.length - 1].dealer + 1) % heading.names.length;
  startSheet({ ...heading, dealer, scores: heading.names.map(() => 0) }).catch(complain);
}

/**
 * @param {Game} game
 * @param {number} mostLegs 0 if the game has no league play
 * @param {Heading} [given] that of a sheet which has begun, and so keeps its number of players
 * @param {import("../shared/houserules.js").Rules} [chosen] on the front page
 */
export function headingForm(game, mostLegs, given, chosen) {
  /** @type {Heading} */
  const draft = (given && { ...given, names: [...given.names], scores: [...given.scores] }) ?? {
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
    options: { ...(given ?? chosen ?? usualRules(game)).options },
  };
  const seats = () => Array.from({ length: rules.players }, (_, seat) => seat);
  /** @param {number} seat */
  const unnamed = (seat) => t("sheet-player-number", { number: seat + 1 });
  /** @param {number} seat */
  const nameOf = (seat) => draft.names[seat]?.trim() || unnamed(seat);
  /** The seats of each side, which the house rules decide. Side `n` has seat `n`. @type {number[][]} */
  let sides = [];
  /** @param {number[]} side */
  const sideName = (side) => side.map(nameOf).join(" & ");
  const ask = latest();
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
          placeholder: unnamed(seat),
          "aria-label": unnamed(seat),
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
      segmented(t("sheet-who-deals-first"), choices, draft.dealer, (seat) =>
        Object.assign(draft, { dealer: seat }),
      ),
    );
    fill(
      scores,
      sides.map((side, index) => {
        /** @param {number | null} score */
        const set = (score) => Object.assign(draft.scores, { [index]: score });
        const box = numberBox(draft.scores[index] || null, set, true);
        box.placeholder = "0";
        return h("label.named-number", null, h("span", null, sideName(side)), box);
      }),
    );
    partners.hidden = !(rules.players === 4 && sides.length === 2);
  }

  async function onRules() {
    if (sides.flat().length !== rules.players) sides = [];
    drawNames();
    // Rules that the server refuses are explained beside their fields.
    const answer = await ask("/api/options", { body: { game: game.name, ...rules }, quiet: true }).catch(
      () => null,
    );
    if (!answer || JSON.stringify(answer.sides) === JSON.stringify(sides)) return;
    sides = answer.sides;
    drawNamed();
  }

  const partners = h("span", null, " ", t("sheet-partners-opposite"));
  const ruleFields = houseRules(game, rules, onRules);
  onRules();
  const element = h(
    "div",
    null,
    !given && ruleFields.players,
    h(
      "fieldset.field",
      null,
      h("legend", null, t("sheet-names")),
      h("p.help", null, game.clockwise ? t("sheet-order-left") : t("sheet-order-right"), partners),
      names,
    ),
    dealer,
    mostLegs > 0 && [
      toggle(
        t("sheet-league-penalties"),
        draft.league,
        (league) => Object.assign(draft, { league }),
        t("sheet-league-penalties-help"),
      ),
      labelled(
        t("sheet-legs"),
        numberBox(draft.legs, (legs) => Object.assign(draft, { legs: legs ?? 1 })),
        t("sheet-legs-help"),
      ),
    ],
    h("details.more", null, h("summary", null, t("sheet-house-rules")), ruleFields.options),
    h("details.more", null, h("summary", null, t("sheet-start-from-score")), scores),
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
      scores: seats().map((seat) => draft.scores[seat % (sides.length || rules.players)] ?? 0),
    };
  }
  /** What is wrong with the typed numbers, if anything. */
  function fault() {
    const { legs } = draft;
    if (mostLegs && !(Number.isInteger(legs) && legs >= 1 && legs <= mostLegs))
      return t("sheet-legs-in-figures", { most: mostLegs });
    const wrong = sides.find((_, side) => typeof draft.scores[side] === "string");
    return wrong ? t("sheet-score-in-figures", { name: sideName(wrong) }) : "";
  }
  return { element, read, fault };
}

/** The games, and the names of those with league play. @returns {Promise<[Game[], {games: string[], most_legs: number}]>} */
export const gamesAndLeagues = () =>
  Promise.all([persist(catalog, { button: null }), send("/api/leagues", { button: null })]);

/** @param {Context} context */
export async function changeHeading({ store, sheet: { heading } }) {
  const body = h("div", null, h("p.help", { role: "status" }, t("sheet-loading")));
  const reason = h("p.error.reason", { role: "alert" });
  const save = h("button.button.primary", { disabled: true }, t("sheet-save"));
  function remove() {
    dialog.close();
    askToDelete(store.id, () => location.replace("#"));
  }
  const dialog = openDialog({
    title: t("sheet-heading"),
    body: [
      body,
      h("div.row.instead", null, h("button.button.danger", { onclick: remove }, t("sheet-delete"))),
    ],
    actions: [reason, save],
  });
  const found = await gamesAndLeagues().catch((error) => fill(body, h("p.error", null, error.message)));
  const game = found?.[0].find(({ name }) => name === heading.game);
  if (!found || !game) return;
  const form = headingForm(game, found[1].games.includes(game.name) ? found[1].most_legs : 0, heading);
  fill(body, h("p.form-hint", null, t("sheet-heading-help")), form.element);
  save.disabled = false;
  save.addEventListener("click", async () => {
    if (form.fault()) return fill(reason, form.fault());
    save.disabled = true;
    const fault = await store.write({ do: "heading", heading: form.read() });
    save.disabled = false;
    if (fault) fill(reason, say(fault, "detail"));
    else dialog.close();
  });
}
