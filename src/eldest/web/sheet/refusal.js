// An edit that the server refused after its form had closed, and the ways on from there.

import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { say, t } from "../shared/messages.js";
import { mendEdit } from "./entry.js";
import { withId } from "./outbox.js";
import { describeEdit, startsLeg } from "./pending.js";

/** @import {Context, Edit, Fault} from "./types.js" */

const MOST_LISTED = 8;

/** @param {string} label @param {() => void} onclick @param {boolean} [primary] */
const button = (label, onclick, primary) =>
  h("button.button", { class: primary && "primary", onclick }, label);

/** @param {string[]} texts */
const list = (texts) =>
  h(
    "ul",
    null,
    texts.slice(0, MOST_LISTED).map((text) => h("li", null, text)),
    texts.length > MOST_LISTED && h("li", null, t("sheet-and-more", { count: texts.length - MOST_LISTED })),
  );

/** The refused edit and those behind it, as far as the next leg. @param {Context} context */
function restOfLeg({ store, sheet }) {
  const { edits } = store.outbox;
  const next = edits.findIndex((edit, index) => index > 0 && startsLeg(sheet, edit));
  return next < 0 ? edits : edits.slice(0, next);
}

/** @param {Context} context */
function discardSeveral(context) {
  const edits = restOfLeg(context);
  const onclick = () => {
    context.store.outbox.discard(edits);
    dialog.close();
  };
  const dialog = openDialog({
    title: t("sheet-discard-question", { count: edits.length }),
    body: list(edits.map((edit) => describeEdit(context.sheet, edit))),
    actions: h("button.button.danger", { onclick }, t("sheet-discard-them")),
  });
}

/** What another scorer has entered since this edit was begun. @param {Context} context @param {Edit} edit */
function otherScorer({ store, sheet }, edit) {
  const stored = sheet.deals.flatMap((deal) => deal.entries);
  const seen = stored.findIndex(({ id }) => id === edit.after);
  const theirs = seen < 0 && edit.after ? stored.slice(-1) : stored.slice(seen + 1);
  return {
    title: t("sheet-overtaken-title"),
    body: [
      theirs.length > 0 && [
        h("p", null, t("sheet-overtaken-theirs")),
        list(theirs.map((e) => say(e, "text"))),
      ],
      h("p", null, t("sheet-overtaken-yours", { entry: describeEdit(sheet, edit) })),
    ],
    ways: [button(t("sheet-add-mine-too"), () => store.outbox.resend({ ...edit, after: undefined }))],
  };
}

/** @param {Context} context @param {Edit} edit @param {Fault} fault */
function impossible(context, edit, fault) {
  const { sheet, store } = context;
  const legForm = sheet.forms.find(({ style }) => style === "leg");
  const legsLeft = legForm && edit.do === "add" && !edit.before && sheet.legs.length < sheet.heading.legs;
  const legWon = sheet.legs[sheet.legs.length - 1].winners.length > 0;
  function startLeg() {
    const leg = withId({ do: "add", form: legForm?.name, facts: {}, after: edit.after });
    store.outbox.resend(leg, { ...edit, after: leg.id });
  }
  let way = button(
    edit.form ? t("sheet-correct-it") : t("sheet-try-again"),
    () => mendEdit(context, edit, fault),
    true,
  );
  if (legsLeft && startsLeg(sheet, edit))
    way = button(t("sheet-start-leg-anyway"), () => store.outbox.resend({ ...edit, anyway: true }), true);
  else if (legsLeft && legWon && !store.outbox.edits.some((other) => startsLeg(sheet, other)))
    way = button(t("sheet-start-leg-with-it"), startLeg, true);
  return {
    title: t("sheet-not-accepted"),
    body: [h("p", null, describeEdit(sheet, edit)), h("p.error", null, say(fault, "detail"))],
    ways: [way],
  };
}

/** @param {Context} context */
export function refusal(context) {
  const { sheet, store } = context;
  const { queue } = store.outbox;
  if (!queue[0]?.refused) return null;
  const { edit, refused } = queue[0];
  const overtaken = refused.code === "overtaken";
  const { title, body, ways } = overtaken ? otherScorer(context, edit) : impossible(context, edit, refused);
  const count = restOfLeg(context).length;
  // Without the entry that starts their leg, the later ones would fall into the leg before.
  const holdsLeg = startsLeg(sheet, edit) && count > 1 && !overtaken;
  const discard = overtaken ? t("sheet-discard-mine") : t("sheet-discard-it");
  return h(
    "section.panel.trouble",
    { role: "alert" },
    h("h2", null, title),
    body,
    queue.length > 1 && h("p.help", null, t("sheet-later-entries-wait", { count: queue.length - 1 })),
    h(
      "div.row",
      null,
      ways,
      !holdsLeg && button(discard, () => store.outbox.discard([edit]), overtaken),
      count > 1 && button(t("sheet-discard-all", { count }), () => discardSeveral(context)),
    ),
  );
}
