// A pack laid out for tapping, with a box for typing. The text in the box is the answer.

import { h } from "../shared/dom.js";
import { language, say, t } from "../shared/messages.js";
import { latest } from "../shared/requests.js";

/**
 * @typedef {import("../cards/index.js").Pack} Pack
 * @typedef {{card: string, name: string, label?: string, copies: number}} PackCard
 * @typedef {{art: string, suits: {letter: string, name: string}[],
 *   rows: {title: string, cards: PackCard[]}[]}} Layout
 */

const MOST_ACROSS = 7;
const TYPING_MS = 250;

/** @param {string[][]} groups */
const written = (groups) => groups.map((cards) => cards.join(" ")).join(" / ");

/**
 * @param {{layout: Layout, pack: Pack, game: object, text: string, melds?: boolean,
 *   onChange: (text: string) => void, onRead?: (text: string) => void}} parts `game` is what `/api/cards` needs to know the pack.
 *   With `melds`, each tap adds a card to the last meld. `onRead` gets typed cards in canonical text.
 */
export function cardPicker({ layout, pack, game, text, melds = false, onChange, onRead }) {
  const cards = layout.rows.flatMap((row) => row.cards);
  const known = new Set(cards.map(({ card }) => card));
  /** The cards in the box, or null while they cannot be read. @type {string[][] | null} */
  let groups = null;
  let timer = 0;
  const ask = latest();

  const box = h("textarea", {
    rows: 2,
    maxlength: 4000,
    "aria-label": t("count-typed-cards"),
    placeholder: melds ? t("count-type-melds", { example: "3S 3H 3D / AC 2C 3C" }) : t("count-type-cards"),
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
    oninput: () => {
      read();
      onChange(box.value);
    },
  });
  box.value = text;
  const size = h("span.help", { "aria-live": "polite" });
  const buttons = new Map(cards.map((card) => [card, cardButton(card)]));

  /** @param {PackCard} card */
  function cardButton(card) {
    return h(
      "button.pick",
      {
        type: "button",
        "data-card": card.card,
        "data-repeat": (melds || card.copies > 1) && card.card,
        onclick: () => tap(card),
      },
      h("span.pick-face", null, pack.face(card.card)),
      /^[A-Z][a-z]/.test(card.card) && h("span.pick-name", { "aria-hidden": true }, say(card, "label")),
    );
  }

  /** @param {string} next */
  function set(next) {
    box.value = next;
    read();
    onChange(next);
  }

  /** @param {PackCard} tapped */
  function tap({ card, copies }) {
    if (!groups) return set(`${box.value} ${card}`);
    const full = !melds && groups.flat().filter((held) => held === card).length >= copies;
    if (!full) groups[groups.length - 1]?.push(card);
    set(written(full ? groups.map((held) => held.filter((other) => other !== card)) : groups));
  }

  function takeBack() {
    if (!groups) return set(box.value.replace(/\S+\s*$/, ""));
    if (!groups[groups.length - 1]?.pop()) groups.pop();
    set(written(groups));
  }

  /** Canonical texts need no server, so tapping works with no signal. */
  function read() {
    clearTimeout(timer);
    ask.cancel();
    const typed = box.value;
    const words = typed.split("/").map((part) => part.split(/\s+/).filter(Boolean));
    groups = words.flat().every((word) => known.has(word)) ? words : null;
    if (groups) return show();
    timer = setTimeout(async () => {
      const body = { ...game, cards: typed };
      const answer = await ask(`/api/cards?lang=${language}`, { body, quiet: true }).catch(() => null);
      groups = answer?.groups ?? null;
      if (groups) onRead?.(written(groups));
      show();
    }, TYPING_MS);
  }

  function show() {
    const held = groups?.flat();
    size.textContent = held ? t("count-cards", { count: held.length }) : "";
    if (!held) return;
    for (const [about, button] of buttons) {
      const name = say(about, "name");
      const times = held.filter((other) => other === about.card).length;
      button.setAttribute("aria-pressed", String(times > 0));
      button.setAttribute("aria-label", times > 1 ? t("count-card-times", { name, count: times }) : name);
      button.dataset.times = times > 1 ? String(times) : "✓";
    }
  }

  /** @param {string} label @param {() => void} onclick */
  const tool = (label, onclick) => h("button.button", { type: "button", onclick }, label);
  const suit = layout.rows.at(-1)?.cards.length ?? MOST_ACROSS;
  const across = Math.ceil(suit / Math.ceil(suit / MOST_ACROSS));
  read();
  return h(
    "div.picker",
    { vars: { "--across": across, "--suit": suit } },
    h(
      "div.picker-tools",
      { class: melds && "stuck" },
      box,
      h(
        "div.row",
        null,
        melds &&
          tool(t("count-next-meld"), () => /[^\s/]\s*$/.test(box.value) && set(`${box.value.trimEnd()} / `)),
        tool(t("count-undo"), takeBack),
        tool(t("count-clear"), () => set("")),
        size,
      ),
    ),
    layout.rows.map((row) =>
      h(
        "div.picker-row",
        { role: "group", "aria-label": say(row, "title") },
        row.cards.map((card) => buttons.get(card)),
      ),
    ),
  );
}
