// Melding, card by card. Choose cards from the hand or from your own melds, then say where they go.
// That one gesture puts down a meld, lays off, splits and borrows.

import { fill, h } from "../shared/dom.js";
import { say, t } from "../shared/messages.js";
import { latest } from "../shared/requests.js";
import { movesOf } from "../table/buttons.js";
import { phrase } from "../table/phrase.js";
import { stageOf } from "./centre.js";
import { discardButton } from "./controls.js";
import { Draft } from "./draft.js";
import { meldsOf } from "./spreads.js";

/** @import {Control, Desk} from "../table/types.js" */
/** @import {Piece} from "./draft.js" */
/** @import {Meld} from "./spreads.js" */
/** @typedef {import("../shared/schema.js").Verdict} Verdict */

/** @type {Control} */
export const melding = { mount: (desk) => new Bench(desk) };

class Bench {
  /** @type {Set<Piece>} */
  #chosen = new Set();
  /** What the server says of the draft as it now is. @type {Verdict | null} */
  #verdict = null;
  /** Why the server would not judge it. */
  #refusal = "";
  /** Each question gives up the one before, so a late answer about an earlier draft is dropped. */
  #ask;
  #melds = h("div.bench-melds");
  #status = h("p.bench-status", { role: "status" });
  #tools = h("div.bench-tools");

  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
    this.#ask = latest(desk.request);
    this.laid = meldsOf(desk.view, desk.view.seat ?? 0);
    const held = desk.held();
    this.draft = new Draft(
      this.laid.map((meld) => meld.cards),
      held.map((element) => ({ card: element.dataset.card ?? "", held: element })),
    );
    this.element = h(
      "div.bench",
      { role: "group", "aria-label": t("panguingue-table-your-table") },
      this.#status,
      this.#melds,
      this.#tools,
    );
    desk.signal.addEventListener("abort", () => {
      for (const element of held) element.classList.remove("lent");
    });
    this.#restart();
    stageOf(desk).work(this.element);
  }

  /** Nothing is chosen, and the draft is shown as it is. */
  #restart() {
    this.#chosen.clear();
    this.desk.choose({ cards: this.desk.view.hand, many: true, onChange: () => this.#handTapped() });
    this.#draw();
  }

  #handTapped() {
    for (const piece of this.draft.hand) {
      const raised = piece.held?.classList.contains("raised");
      if (raised && this.draft.has(piece)) return this.#change(() => this.draft.move([piece], null));
      if (raised) this.#chosen.add(piece);
      else if (!this.draft.has(piece)) this.#chosen.delete(piece);
    }
    this.#draw();
  }

  /** @param {() => void} edit @param {Verdict} [known] */
  async #change(edit, known) {
    const byKeyboard = document.activeElement?.matches(".bench :focus-visible");
    edit();
    this.#ask.cancel();
    this.#verdict = known ?? null;
    this.#refusal = "";
    this.#restart();
    if (known || !this.draft.changed || !this.draft.melds.length) return;
    const verdict = await this.#consult("/melds", { melds: this.draft.cards });
    if (!verdict) return;
    this.#verdict = verdict;
    this.draft.sort(verdict.melds.map((meld) => meld.cards));
    this.#draw();
    if (byKeyboard && verdict.move && !this.#chosen.size) this.#refocus("confirm");
  }

  async #suggest() {
    const best = await this.#consult("/melds/best");
    if (best) this.#change(() => this.draft.arrange(best.melds.map((meld) => meld.cards)), best);
  }

  /** @param {string} path @param {unknown} [body] @returns {Promise<Verdict | null>} */
  async #consult(path, body) {
    try {
      return await this.#ask(path, { body, signal: this.desk.signal });
    } catch (error) {
      this.#refusal = /** @type {Error} */ (error).message;
      this.#draw();
      return null;
    }
  }

  #draw() {
    const { draft } = this;
    const active = document.activeElement;
    const focused = active instanceof HTMLElement && active.closest(".bench, .prompt") && active.dataset.part;
    const chosen = [...this.#chosen];
    for (const piece of draft.hand) piece.held?.classList.toggle("lent", draft.has(piece));
    fill(
      this.#melds,
      draft.melds.map((meld, place) => this.#meld(meld, place)),
      !draft.melds.length && h("span.pan-empty", null, t("panguingue-table-melds-go-here")),
    );
    fill(this.#status, this.#advice());
    this.#status.classList.toggle("wrong", Boolean(this.#verdict?.fault) && !chosen.length);
    const returnable = chosen.length > 0 && chosen.every((piece) => piece.held && draft.has(piece));
    /** @param {string} label @param {boolean} enabled @param {() => void} onclick @param {string} [look] */
    const tool = (label, enabled, onclick, look) =>
      h("button.button", { "data-part": label, disabled: !enabled, onclick, class: look }, t(label));
    fill(
      this.#tools,
      tool(
        "panguingue-table-new-meld",
        chosen.length > 0,
        () => this.#moveChosen(draft.melds.length),
        "primary",
      ),
      returnable
        ? tool("panguingue-table-to-hand", true, () => this.#moveChosen(null))
        : tool("panguingue-table-put-back", draft.changed, () => this.#change(() => draft.undo())),
      tool("panguingue-table-best-meld", true, () => this.#suggest()),
    );
    this.desk.prompt(this.#ending());
    if (focused) this.#refocus(focused);
  }

  /** Redrawing must not lose the keyboard's place. @param {string} part */
  #refocus(part) {
    const felt = this.element.closest(".felt");
    const next = [`[data-part="${part}"]:enabled`, ".hand .card[tabindex='0']", "[data-part]:enabled"]
      .map((selector) => felt?.querySelector(selector))
      .find(Boolean);
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  /** @param {number | null} to */
  #moveChosen(to) {
    this.#change(() => this.draft.move([...this.#chosen], to));
  }

  /** @param {Piece[]} meld @param {number} place */
  #meld(meld, place) {
    const { cards } = this.desk;
    const judged = (this.draft.changed ? this.#verdict?.melds : this.laid)?.[place];
    const names = meld.map((piece) => cards.name(piece.card)).join(", ");
    const open = [...this.#chosen].some((piece) => !meld.includes(piece));
    const mark = !judged
      ? "…"
      : judged.fault
        ? `✗ ${t("panguingue-table-no-meld")}`
        : judged.value
          ? `✓ ${t("panguingue-table-worth", { value: judged.value })}`
          : "✓";
    return h(
      "div.bench-meld",
      {
        role: "group",
        "aria-label": t("panguingue-table-meld-number", { number: place + 1 }),
        class: judged?.fault ? "wrong" : null,
      },
      h(
        "div.spread",
        null,
        meld.map((piece, at) => this.#card(piece, `${place} ${at}`)),
      ),
      open
        ? h(
            "button.button.bench-target",
            {
              "data-part": `add ${place}`,
              "aria-label": t("panguingue-table-add-to", { cards: names }),
              onclick: () => this.#moveChosen(place),
            },
            t("panguingue-table-add-here"),
          )
        : h("span.bench-mark", { title: say(judged, "name") }, mark),
    );
  }

  /** @param {Piece} piece @param {string} part */
  #card(piece, part) {
    const { cards } = this.desk;
    const onclick = () => {
      if (!this.#chosen.delete(piece)) this.#chosen.add(piece);
      this.#draw();
    };
    return h(
      "button.card",
      {
        "data-card": piece.card,
        "data-part": part,
        "aria-label": cards.name(piece.card),
        "aria-pressed": this.#chosen.has(piece),
        class: piece.held ? "added" : null,
        vars: { "--aspect": cards.aspect },
        onclick,
      },
      cards.art(piece.card),
    );
  }

  #advice() {
    const { view, cards } = this.desk;
    const verdict = this.#verdict;
    if (this.#chosen.size)
      return t(this.draft.melds.length ? "panguingue-table-add-or-new" : "panguingue-table-choose-three");
    if (this.#refusal) return this.#refusal;
    if (verdict?.fault) return say(verdict.melds.find((meld) => meld.fault) ?? verdict, "fault");
    if (verdict)
      return t(verdict.goes_out ? "panguingue-table-goes-out" : "panguingue-table-collects", {
        chips: verdict.collects,
      });
    if (this.draft.changed && this.draft.melds.length) return t("panguingue-table-checking");
    const { card, taken } = view.table;
    const how = t(this.laid.length ? "panguingue-table-tap-any" : "panguingue-table-tap-hand");
    if (!card) return [t("panguingue-table-can-meld"), " ", how];
    const moves = view.history.filter((event) => event.type === "move");
    const forced = moves.findLast(({ move }) => move !== "take")?.move === "force";
    const owed = forced ? "panguingue-table-forced-to-meld" : "panguingue-table-meld-taken";
    return [phrase(taken ? owed : "panguingue-table-you-drew", { card: cards.chip(card) }), " ", how];
  }

  /** The button that ends the arranging. */
  #ending() {
    const { desk, draft } = this;
    const verdict = this.#verdict;
    const discards = movesOf(desk.view, "discard");
    if (draft.changed && (draft.hand.some((piece) => draft.has(piece)) || !discards.length)) {
      const move = verdict?.move;
      return h(
        "button.button.primary",
        {
          "data-part": "confirm",
          "data-move": move,
          disabled: !move,
          onclick: () => move && desk.play(move),
        },
        t(verdict?.goes_out ? "panguingue-table-go-out" : "panguingue-table-lay-down", {
          chips: verdict?.collects ?? 0,
        }),
      );
    }
    const [one, ...more] = [...this.#chosen];
    const card = discards.length === 1 ? discards[0] : one?.held && !more.length && one.card;
    if (card && discards.includes(card)) return discardButton(desk, card, false);
    return t(discards.length ? "panguingue-table-meld-or-discard" : "panguingue-table-your-meld");
  }
}
