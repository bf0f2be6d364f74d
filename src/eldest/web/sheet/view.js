// An open sheet: the scorer's, or a follower's, who can only read it.

import { loadPack } from "../cards/index.js";
import { backToEvent } from "../event/way-back.js";
import { rulesLink } from "../rules/link.js";
import { cribbageBoard } from "../shared/cribbage.js";
import { fill, h } from "../shared/dom.js";
import { setTitle } from "../shared/header.js";
import { icon } from "../shared/icons.js";
import { say, t } from "../shared/messages.js";
import { site } from "../shared/site.js";
import { controls, enableControls } from "./controls.js";
import { insertEntry } from "./entry.js";
import { changeHeading } from "./heading.js";
import { history } from "./history.js";
import { formOf, withPending } from "./pending.js";
import { refusal } from "./refusal.js";
import { share } from "./share.js";
import { ledger, result, scoreboard, whereWeAre } from "./standing.js";
import { SheetStore } from "./store.js";

/**
 * @import {Child} from "../shared/dom.js"
 * @import {Context, Sheet} from "./types.js"
 */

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

/** The line under the score. @param {Context} context */
function status({ store, sheet }) {
  const { gone, offline, token, unsent: count } = store;
  if (gone) return gone;
  if (offline && !token) return t("sheet-offline-follower");
  if (offline) return count ? t("sheet-offline-unsent", { count }) : t("sheet-offline");
  if (count) return t("sheet-waiting-to-be-sent", { count });
  const last = sheet.deals.flatMap((deal) => deal.entries).pop();
  if (last) return t("sheet-last-entry", { entry: say(last, "text") });
  return token ? "" : t("sheet-following");
}

/** Each earlier leg that a correction has left with no winner. @param {Context} context */
function unfinishedLegs(context) {
  const { sheet, store } = context;
  return sheet.legs.slice(0, -1).map(({ winners }, index) => {
    const leg = index + 1;
    const next = sheet.deals.find((deal) => deal.leg === leg + 1)?.entries[0];
    if (winners.length || !next) return null;
    const onclick = () => insertEntry(context, next);
    return h(
      "section.panel.trouble",
      null,
      h("p", null, t("sheet-leg-unfinished", { leg })),
      store.token && h("button.button", { onclick }, t("sheet-add-to-leg", { leg })),
    );
  });
}

/** @param {Context} context @param {number} faults */
function notes(context, faults) {
  const { sheet } = context;
  const { game, names, options } = sheet.heading;
  return [
    faults > 0 && h("p.error", { role: "alert" }, t("sheet-entries-not-counted", { count: faults })),
    unfinishedLegs(context),
    sheet.remarks.map((text, index) =>
      h("p.remark", null, say({ text, text_message: sheet.remarks_message?.[index] }, "text")),
    ),
    ledger(sheet),
    h(
      "div.row.links",
      null,
      h(
        "a.button.quiet",
        { href: rulesLink(game, { players: names.length, options }) },
        icon("book"),
        t("sheet-rules"),
      ),
      sheet.counter &&
        h("a.button.quiet", { href: site(`count/#${game}`) }, icon("trick"), t("sheet-count-cards")),
    ),
  ];
}

/** @param {Context} context */
function titleBar(context) {
  const { token } = context.store;
  return [
    h("a.icon-button", { href: "#", "aria-label": t("sheet-all-sheets") }, icon("back")),
    h("h1", null, say(context.sheet, "title")),
    h("button.button", { onclick: () => share(context.sheet, token) }, t("sheet-share")),
    token &&
      h(
        "button.icon-button",
        { "aria-label": t("sheet-heading"), onclick: () => changeHeading(context) },
        icon("settings"),
      ),
  ];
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
  const buttons = part(h("div.controls"));
  const aside = part(h("div"));
  const deals = part(h("div"));
  const page = h(
    "div.sheet",
    null,
    top.element,
    h(
      "div.sheet-now",
      null,
      h("section.felt", { "aria-label": t("sheet-the-score") }, scores.element, board.element, where, signal),
      trouble.element,
      buttons.element,
      aside.element,
    ),
    h("section.panel.sheet-deals", null, h("h2", null, t("sheet-deal-by-deal")), deals.element),
  );
  /** @type {Map<string, boolean>} */
  const opened = new Map();
  /** @type {Context | undefined} */
  let shown;
  /** @type {ReturnType<typeof cribbageBoard> | null} */
  let pegs = null;
  let closed = false;
  const store = new SheetStore(id, token, () => queueMicrotask(draw));

  /** @param {Sheet} sheet */
  function mount(sheet) {
    /** @type {Context} */
    const context = { store, sheet, pack: null };
    setTitle(t("sheet-page-title", { game: say(sheet, "title") }));
    fill(main, page);
    const hasCards = sheet.forms.some(({ fields }) => fields.some(({ type }) => type === "cards"));
    const loading = hasCards ? loadPack(sheet.art).catch(() => null) : Promise.resolve(null);
    loading.then((pack) => {
      context.pack = pack;
      draw();
      onReady();
    });
    return context;
  }

  function draw() {
    const { sheet, unsent, outbox } = store;
    if (closed) return;
    if (!sheet) {
      const waiting = store.offline ? t("sheet-opens-with-signal") : t("sheet-opening");
      return fill(
        main,
        h("h1", null, t("sheet-title")),
        h("p", { role: "status" }, store.gone || waiting),
        h("a", { href: "#" }, t("sheet-all-sheets")),
      );
    }
    shown ??= mount(sheet);
    const context = Object.assign(shown, { sheet });
    const { queue } = outbox;
    const pending = withPending(sheet, outbox.edits);
    const held = Boolean(queue[0]?.refused);
    const known = held ? null : pending.scores;
    const totals = known ?? (unsent && !held ? null : sheet.scores);
    const won = unsent ? "" : result(sheet);
    const ended = unsent ? Boolean(known) && pending.legEnded : Boolean(won);
    const banner = ended && !won ? t("sheet-ended-unconfirmed") : won;

    top.update(sheet.title, () => titleBar(context));
    scores.update([sheet.sides, totals, sheet.legs, sheet.heading.legs, banner], () => [
      banner && h(won ? "p.result" : "p.unconfirmed", null, banner),
      scoreboard(sheet, totals),
      won && sheet.event && h("p", null, backToEvent(sheet.event, true)),
    ]);
    board.update(sheet.target, () => {
      pegs = sheet.board && sheet.target ? cribbageBoard(sheet.target) : null;
      return pegs?.element;
    });
    board.element.classList.toggle("unknown", !totals);
    pegs?.peg(
      totals ?? sheet.scores,
      sheet.sides.map(({ name }) => name),
    );
    // Who deals, and which deal it is, are the server's to say once an unsent entry has ended one.
    const moved = pending.entries.some((entry) => entry.unsent && formOf(sheet, entry.form)?.style !== "pad");
    if (!totals) where.textContent = t("sheet-total-unknown");
    else if (held) where.textContent = t("sheet-total-without-waiting");
    else where.textContent = unsent && moved ? t("sheet-total-with-unsent") : whereWeAre(sheet);
    if (signal.textContent !== status(context)) signal.textContent = status(context);
    signal.classList.toggle("lost", store.offline || unsent > 0 || Boolean(store.gone));
    trouble.update([queue[0]?.refused && [queue, sheet.revision]], () => refusal(context));
    const legsLeft = (unsent ? pending.leg : sheet.legs.length) < sheet.heading.legs;
    const offer = {
      playing: !ended,
      nextLeg: legsLeft && (ended || (unsent > 0 && !known)),
      again: sheet.over && !unsent && !sheet.event,
    };
    buttons.update([sheet.forms, offer, store.gone], () => token && !store.gone && controls(context, offer));
    enableControls(buttons.element, context, pending);
    const faults = pending.entries.filter((entry) => entry.fault).length;
    const undecided = sheet.legs.map(({ winners }) => !winners.length);
    aside.update([sheet.remarks, sheet.debts, sheet.sides, faults, undecided], () => notes(context, faults));
    const entries = unsent ? pending.entries : sheet.deals.flatMap((deal) => deal.entries);
    deals.update([sheet.revision, unsent && queue, Boolean(context.pack)], () =>
      history(context, entries, opened),
    );
  }

  draw();
  return () => {
    closed = true;
    store.close();
  };
}
