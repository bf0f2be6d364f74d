// The scorer's buttons.

import { toast } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { say, t } from "../shared/messages.js";
import { addEntry, writeAtOnce } from "./entry.js";
import { playAgain } from "./heading.js";

/**
 * @import {Context, Fault, Form} from "./types.js"
 * @typedef {{playing: boolean, nextLeg: boolean, again: boolean}} Offer what can be entered now
 */

/** A column of counters for each side. @param {Context} context @param {Form} form */
function pad(context, form) {
  const [who, what] = form.fields;
  if (who.type !== "choice" || what.type !== "choice") return null;
  return h(
    "div.pad",
    null,
    who.choices.map((side, index) =>
      h(
        "div",
        { role: "group", "aria-label": t("sheet-peg-for", { name: side.label }), "data-side": index },
        h("b.pad-name", null, side.label),
        what.choices.map((counter) => {
          const facts = { [who.name]: side.value, [what.name]: counter.value };
          const onclick = () =>
            writeAtOnce(context, { do: "add", form: form.name, facts, after: context.store.lastId });
          return h(
            "button.button",
            { "data-counter": counter.value, "data-most": counter.most, onclick },
            h("span", null, say(counter, "label")),
            " ",
            h("b", null, counter.points),
          );
        }),
      ),
    ),
  );
}

/** @param {Context} context */
function undoAndRedo({ store }) {
  /** @param {Fault | null} fault */
  const report = (fault) => fault && toast(say(fault, "detail"));
  return h(
    "span.undoing",
    null,
    h(
      "button.button",
      { "data-key": "undo", onclick: () => store.undo().then(report) },
      icon("undo"),
      t("sheet-undo"),
    ),
    h(
      "button.button.redo",
      {
        "data-key": "redo",
        "aria-label": t("sheet-redo"),
        title: t("sheet-redo"),
        onclick: () => store.redo().then(report),
      },
      icon("undo"),
    ),
  );
}

/** @param {Context} context @param {Offer} offer */
export function controls(context, { playing, nextLeg, again }) {
  const { forms } = context.sheet;
  /** @param {Form["style"]} style */
  const styled = (style) => forms.filter((form) => form.style === style);
  const onlyDeals = styled("main").length === 1 && !styled("pad").length;
  /** @param {Form} form */
  const button = (form) =>
    h(
      "button.button",
      {
        class: (form.style === "leg" ? !playing : form.style === "main" && form.ends_deal) && "primary",
        "data-key": form.name,
        onclick: () => addEntry(context, form),
      },
      onlyDeals && form.style === "main" ? t("sheet-score-a-deal") : say(form, "title"),
    );
  const legs = nextLeg && styled("leg").map(button);
  if (!playing) {
    const onclick = () => playAgain(context.sheet);
    const rematch = again && h("button.button.primary", { onclick }, t("sheet-play-again"));
    return h("div.row.main", null, undoAndRedo(context), legs, rematch);
  }
  return [
    styled("pad").map((form) => pad(context, form)),
    h("div.row.main", null, undoAndRedo(context), styled("main").map(button)),
    h("div.row.rare", null, styled("rare").map(button), legs),
    styled("pad").map((form) => h("p.help", null, say(form, "hint"))),
  ];
}

/**
 * Enable what can be pressed. The buttons are not drawn again for this, so that no tap is lost.
 * @param {HTMLElement} element @param {Context} context @param {import("./pending.js").Pending} pending
 */
export function enableControls(element, { store }, pending) {
  for (const button of element.querySelectorAll("button")) {
    const { counter, most, key } = button.dataset;
    if (most) button.disabled = pending.pegged(counter) >= Number(most);
    else if (key === "undo") button.disabled = !pending.entries.length;
    else if (key === "redo") button.disabled = !store.canRedo;
  }
}
