// Melding, card by card. Choose cards from the hand or from your own melds, then say where they go.
// That one gesture puts down a meld, lays off, splits and borrows.

import { complain } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { plural } from "../shared/words.js";
import { movesOf } from "../table/controls/buttons.js";
import { stage } from "./centre.js";
import { discardButton } from "./controls.js";
import { Draft } from "./draft.js";
import { isPan, meldsOf } from "./spreads.js";

/** @import {Control, Desk} from "../table/types.js" */
/** @import {Piece} from "./draft.js" */
/** @import {Meld} from "./spreads.js" */
/** @typedef {{melds: Meld[], move: string | null, fault: string | null, collects: number, goes_out: boolean}} Verdict */
/** @typedef {(path: string, how?: {body?: unknown}) => Promise<Verdict>} Request */

/** @param {Request} request @returns {Control} */
export const melding = (request) => ({
  suits: (view) => isPan(view) && view.legal_moves.some((move) => move.startsWith("meld ")),
  mount: (desk) => new Bench(desk, request),
  manual: true,
});

class Bench {
  /** @type {Set<Piece>} */
  #chosen = new Set();
  /** What the server says of the draft as it now is. @type {Verdict | null} */
  #verdict = null;
  /** Grows with each change, so that a late answer about an earlier draft is dropped. */
  #asked = 0;
  #melds = h("div.bench-melds");
  #status = h("p.bench-status", { role: "status" });
  #tools = h("div.bench-tools");

  /** @param {Desk} desk @param {Request} request */
  constructor(desk, request) {
    this.desk = desk;
    this.request = request;
    this.laid = meldsOf(desk.view, desk.view.seat ?? 0);
    /** @type {HTMLElement[]} */
    const held = Array.from(document.querySelectorAll(".felt .hand .card"));
    this.draft = new Draft(
      this.laid.map((meld) => meld.cards),
      held.map((element) => ({ card: element.dataset.card ?? "", held: element })),
    );
    this.element = h(
      "div.bench",
      { role: "group", "aria-label": "Your table" },
      this.#status,
      this.#melds,
      this.#tools,
    );
    stage.work(this.element, () => {
      this.#asked++;
      for (const element of held) element.classList.remove("lent");
    });
    this.#restart();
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
    const asked = ++this.#asked;
    this.#verdict = known ?? null;
    this.#restart();
    if (known || !this.draft.changed || !this.draft.melds.length) return;
    try {
      const verdict = await this.request("/melds", { body: { melds: this.draft.cards } });
      if (asked !== this.#asked) return;
      this.#verdict = verdict;
      this.draft.sort(verdict.melds.map((meld) => meld.cards));
      this.#draw();
      if (byKeyboard && verdict.move && !this.#chosen.size) this.#refocus("confirm");
    } catch (error) {
      if (asked === this.#asked) complain(error);
    }
  }

  async #suggest() {
    const asked = this.#asked;
    try {
      const best = await this.request("/melds/best");
      if (asked === this.#asked)
        this.#change(() => this.draft.arrange(best.melds.map((meld) => meld.cards)), best);
    } catch (error) {
      if (asked === this.#asked) complain(error);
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
      !draft.melds.length && h("span.pan-empty", null, "Your melds go here"),
    );
    fill(this.#status, this.#advice());
    this.#status.classList.toggle("wrong", Boolean(this.#verdict?.fault) && !chosen.length);
    const returnable = chosen.length > 0 && chosen.every((piece) => piece.held && draft.has(piece));
    /** @param {string} label @param {boolean} enabled @param {() => void} onclick @param {string} [look] */
    const tool = (label, enabled, onclick, look) =>
      h("button.button", { "data-part": label, disabled: !enabled, onclick, class: look }, label);
    fill(
      this.#tools,
      tool("New meld", chosen.length > 0, () => this.#moveChosen(draft.melds.length), "primary"),
      returnable
        ? tool("To hand", true, () => this.#moveChosen(null))
        : tool("Put back", draft.changed, () => this.#change(() => draft.undo())),
      tool("Best meld", true, () => this.#suggest()),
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
    const mark = !judged ? "…" : judged.fault ? "✗ No meld" : judged.value ? `✓ Worth ${judged.value}` : "✓";
    return h(
      "div.bench-meld",
      { role: "group", "aria-label": `Meld ${place + 1}`, class: judged?.fault ? "wrong" : null },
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
              "aria-label": `Add here, to ${names}`,
              onclick: () => this.#moveChosen(place),
            },
            "Add here",
          )
        : h("span.bench-mark", { title: judged?.name }, mark),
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
      return this.draft.melds.length
        ? "Add to a meld, or make a new one."
        : "Choose three or more, then New meld.";
    if (verdict?.fault) return verdict.melds.find((meld) => meld.fault)?.fault ?? verdict.fault;
    if (verdict?.goes_out) return `This goes out, and collects ${plural(verdict.collects, "chip")}!`;
    if (verdict)
      return verdict.collects
        ? `This collects ${plural(verdict.collects, "chip")}.`
        : "A good table. It collects no chips.";
    if (this.draft.changed && this.draft.melds.length) return "Checking…";
    const { card, taken } = view.table;
    const how = this.laid.length ? "Tap cards in your hand or melds." : "Tap the cards to meld.";
    if (!card) return `You can meld. ${how}`;
    const forced = view.history.findLast((event) => event.move && event.move !== "take")?.move === "force";
    return [
      taken ? (forced ? "You are forced to meld the " : "Meld the ") : "You drew the ",
      cards.chip(card),
      `. ${how}`,
    ];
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
        verdict?.goes_out ? "Go out" : "Lay down",
        Boolean(verdict?.collects) && ` for +${verdict?.collects}`,
      );
    }
    const [one, ...more] = [...this.#chosen];
    const card = discards.length === 1 ? discards[0] : one?.held && !more.length && one.card;
    if (card && discards.includes(card)) return discardButton(desk, card, false);
    return discards.length ? "Meld, or choose a discard" : "Your turn to meld";
  }
}
