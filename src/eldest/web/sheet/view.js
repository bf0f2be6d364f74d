// An open sheet: the scorer's, or a follower's, who can only read it.

import { loadPack } from "../cards/index.js";
import { cribbageBoard } from "../shared/cribbage.js";
import { toast } from "../shared/dialog.js";
import { fill, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { site } from "../shared/site.js";
import { Book } from "./book.js";
import { addEntry, correctEntry, mendEdit, writeAtOnce } from "./entry.js";
import { changeHeading, playAgain } from "./heading.js";
import { history } from "./history.js";
import { pencilIn, wording } from "./pencil.js";
import { share } from "./share.js";
import { ledger, result, scoreboard, whereWeAre } from "./standing.js";

/**
 * @import {Child} from "../shared/dom.js"
 * @import {Desk} from "./entry.js"
 * @import {Form, Sheet} from "./types.js"
 */

/** @param {number} count */
const entryCount = (count) => (count === 1 ? "1 entry" : `${count} entries`);

/**
 * A part of the page that is drawn again only when what it shows has changed, so that no tap is lost.
 * @param {HTMLElement} element
 */
function part(element) {
  let drawn = "";
  /** @param {unknown} shows @param {() => Child} draw */
  function update(shows, draw) {
    const now = JSON.stringify(shows);
    if (now === drawn) return;
    drawn = now;
    const focused =
      element.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
    fill(element, draw());
    if (focused)
      /** @type {HTMLElement | null} */ (element.querySelector(`[data-key="${focused}"]`))?.focus();
  }
  return { element, update };
}

/** A column of counters for each side. @param {Sheet} sheet @param {Form} form @param {Desk} desk */
function pad(sheet, form, desk) {
  const [who, what] = form.fields;
  if (who.type !== "choice" || what.type !== "choice") return null;
  return h(
    "div.pad",
    null,
    who.choices.map((side, index) =>
      h(
        "div",
        { role: "group", "aria-label": `Peg for ${sheet.sides[index].name}`, "data-side": index },
        h("b.pad-name", null, side.label),
        what.choices.map(({ value, label, points, most }) => {
          const facts = { [who.name]: side.value, [what.name]: value };
          const onclick = () => writeAtOnce(desk, { do: "add", form: form.name, facts });
          return h(
            "button.button",
            { "data-counter": value, "data-most": most, onclick },
            h("span", null, label),
            " ",
            h("b", null, points),
          );
        }),
      ),
    ),
  );
}

/**
 * @param {HTMLElement} main
 * @param {string} id
 * @param {string | undefined} token
 * @param {() => void} onReady called once the sheet and its cards are on the page
 * @returns {() => void} closes it
 */
export function openSheet(main, id, token, onReady) {
  const top = part(h("div.sheet-top"));
  const scores = part(h("div", { role: "status" }));
  const board = part(h("div.board"));
  const where = h("p.where");
  const signal = h("p.signal", { role: "status" });
  const trouble = part(h("div"));
  const controls = part(h("div.controls"));
  const aside = part(h("div"));
  const deals = part(h("div"));
  const page = h(
    "div.sheet",
    null,
    top.element,
    h(
      "div.sheet-now",
      null,
      h("section.felt", { "aria-label": "The score" }, scores.element, board.element, where, signal),
      trouble.element,
      controls.element,
      aside.element,
    ),
    h("section.panel.sheet-deals", null, h("h2", null, "Deal by deal"), deals.element),
  );
  /** @type {Map<string, boolean>} */
  const opened = new Map();
  /** @type {Desk | undefined} */
  let desk;
  /** @type {ReturnType<typeof cribbageBoard> | null} */
  let pegs = null;
  let closed = false;
  const book = new Book(id, token, () => queueMicrotask(draw));

  function pencilled(/** @type {Sheet} */ sheet) {
    return pencilIn(
      sheet,
      book.outbox.map(({ edit }) => edit),
    );
  }

  /** @param {Desk} desk */
  async function undo(desk) {
    const last = pencilled(desk.sheet).entries.at(-1);
    if (!last) return toast("There is nothing to undo.");
    // A whole deal is too much to lose to a slip of the finger.
    if (Object.keys(last.facts).length > 2 || Object.values(last.facts).some(Array.isArray))
      return correctEntry(desk, last);
    await writeAtOnce(desk, { do: "remove", entry: last.id });
  }

  /** @param {Desk} desk @param {string} won @param {boolean} guessing whether unsent entries may have won the leg */
  function buttons(desk, won, guessing) {
    const { sheet } = desk;
    /** @param {Form} form */
    const button = (form) =>
      h(
        "button.button",
        {
          class: (form.style === "leg" || (form.style === "main" && form.ends_deal)) && "primary",
          "data-key": form.name,
          onclick: () => addEntry(desk, form),
        },
        sheet.forms.length === 1 ? "Score a deal" : form.title,
      );
    /** @param {Form["style"]} style */
    const styled = (style) => sheet.forms.filter((form) => form.style === style);
    const takeBack = h(
      "button.button",
      { "data-key": "undo", onclick: () => undo(desk) },
      icon("undo"),
      "Undo",
    );
    const again = h("button.button.primary", { onclick: () => playAgain(sheet) }, "Play again");
    if (won) return h("div.row.main", null, takeBack, sheet.over ? again : styled("leg").map(button));
    return [
      styled("pad").map((form) => pad(sheet, form, desk)),
      h("div.row.main", null, sheet.forms.length > 1 && takeBack, styled("main").map(button)),
      h("div.row.rare", null, styled("rare").map(button), guessing && styled("leg").map(button)),
      styled("pad").map((form) => h("p.help", null, form.hint)),
    ];
  }

  /** @param {Desk} desk */
  function refusal(desk) {
    const [{ edit, refused } = { edit: null, refused: null }] = book.outbox;
    if (!edit || !refused) return null;
    return h(
      "section.panel.trouble",
      { role: "alert" },
      h("h2", null, "An entry was not accepted"),
      h("p", null, wording(desk.sheet, edit)),
      h("p.error", null, refused.detail),
      book.outbox.length > 1 &&
        h("p.help", null, "The later entries are safe, and are waiting for this one."),
      h(
        "div.row",
        null,
        h(
          "button.button.primary",
          { onclick: () => mendEdit(desk, edit, refused) },
          edit.form ? "Correct it" : "Try again",
        ),
        h("button.button", { onclick: () => book.discard(edit.id) }, "Discard it"),
      ),
    );
  }

  /** @param {number} unsent @param {Sheet} sheet */
  function news(unsent, sheet) {
    const last = sheet.deals.findLast((deal) => deal.entries.length)?.entries.at(-1);
    if (book.gone) return book.gone;
    if (!book.offline) return last ? `Last: ${last.text}` : token ? "" : "Following live";
    if (!token) return "No signal: this may be out of date";
    return unsent ? `No signal: ${entryCount(unsent)} kept, to be sent` : "No signal: entries will be kept";
  }

  /** @param {Sheet} sheet */
  function firstSight(sheet) {
    /** @type {Desk} */
    const made = { book, sheet, pack: null };
    document.title = `${sheet.title} score sheet · Eldest`;
    fill(main, page);
    const hasCards = sheet.forms.some(({ fields }) => fields.some(({ type }) => type === "cards"));
    const loading = hasCards ? loadPack(sheet.art).catch(() => null) : Promise.resolve(null);
    loading.then((pack) => {
      made.pack = pack;
      draw();
      onReady();
    });
    return made;
  }

  function draw() {
    const { sheet, outbox } = book;
    if (closed) return;
    if (!sheet) {
      const waiting = book.offline
        ? "There is no signal. The sheet will open when it is back."
        : "Opening the sheet…";
      return fill(
        main,
        h("h1", null, "Score sheet"),
        h("p", { role: "status" }, book.gone || waiting),
        h("a", { href: "#" }, "All score sheets"),
      );
    }
    desk ??= firstSight(sheet);
    const now = Object.assign(desk, { sheet });
    const pencil = pencilled(sheet);
    const waiting = book.offline || outbox[0]?.refused ? outbox.length : 0;
    const won = waiting ? "" : result(sheet);
    const guessing = waiting > 0 && sheet.legs.length < sheet.heading.legs;

    top.update(sheet.title, () => [
      h("a.icon-button", { href: "#", "aria-label": "All score sheets" }, icon("back")),
      h("h1", null, sheet.title),
      h("button.button", { onclick: () => share(now.sheet, token) }, "Share"),
      token &&
        h(
          "button.icon-button",
          { "aria-label": "Names and house rules", onclick: () => changeHeading(now) },
          icon("settings"),
        ),
    ]);
    scores.update([sheet.sides, pencil.scores, sheet.legs, sheet.heading.legs, won], () => [
      won && h("p.result", null, won),
      scoreboard(sheet, pencil.scores),
    ]);
    board.update(sheet.target, () => {
      pegs = sheet.board && sheet.target ? cribbageBoard(sheet.target) : null;
      return pegs?.element;
    });
    pegs?.peg(
      pencil.scores,
      sheet.sides.map(({ name }) => name),
    );
    where.textContent = whereWeAre(sheet);
    if (signal.textContent !== news(waiting, sheet)) signal.textContent = news(waiting, sheet);
    signal.classList.toggle("lost", book.offline || Boolean(book.gone));
    trouble.update([outbox[0]?.refused && outbox[0], outbox.length > 1], () => refusal(now));
    controls.update([sheet.forms, won, guessing], () => token && buttons(now, won, guessing));
    for (const button of controls.element.querySelectorAll("button")) {
      const { counter, most } = button.dataset;
      if (most) button.disabled = pencil.spent(counter) >= Number(most);
    }
    const faults = pencil.entries.filter((entry) => entry.fault).length;
    aside.update([sheet.remarks, sheet.debts, sheet.sides, faults], () => [
      faults > 0 &&
        h("p.error", { role: "alert" }, `Since a correction, ${entryCount(faults)} cannot be counted.`),
      sheet.remarks.map((remark) => h("p.remark", null, remark)),
      ledger(sheet),
      h(
        "div.row.links",
        null,
        h("a.button.quiet", { href: site(`rules/#${sheet.heading.game}`) }, icon("book"), "Rules"),
        sheet.counter &&
          h("a.button.quiet", { href: site(`count/#${sheet.heading.game}`) }, icon("trick"), "Count cards"),
      ),
    ]);
    // With a signal, an entry is stored too quickly to be worth showing as unsent.
    const entries = waiting ? pencil.entries : sheet.deals.flatMap((deal) => deal.entries);
    deals.update([sheet.revision, waiting && outbox, Boolean(now.pack)], () => history(now, entries, opened));
  }

  draw();
  return () => {
    closed = true;
    book.close();
  };
}
