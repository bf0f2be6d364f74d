// A guided first deal: its introduction, a note at each new kind of decision, and a last word with the score.

import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { language, t } from "../shared/messages.js";
import { recall, remember } from "../shared/storage.js";
import { focusChoice } from "../table/keys.js";
import { showNote } from "./note.js";

/** @import {Table} from "../table/table.js" */
/** @import {View} from "../table/types.js" */
/** @import {Lesson} from "./way-in.js" */

/** @param {View} view */
const kindOf = ({ phase, table }) =>
  phase !== "play" ? phase : table.trick?.length ? "first_follow" : "first_lead";

/** The advised move that is next, with those that are made along with it. @param {string[]} advice @param {View} view */
function advised(advice, view) {
  const made = view.history.flatMap((event) =>
    event.type === "move" && event.seat === view.seat ? [event.move] : [],
  );
  const left = advice.filter((move) => !made.includes(move));
  if (!view.legal_moves.includes(left[0])) return [];
  const verb = /^(discard|show) /.exec(left[0])?.[0];
  const end = verb ? left.findIndex((move) => !move.startsWith(verb) && move !== "done") : 1;
  return end < 0 ? left : left.slice(0, end);
}

/** Does nothing at a table that is not a lesson's. @param {Table} table */
export function guide(table) {
  const lesson = recall("lessons", /** @type {Lesson[]} */ ([])).find(({ id }) => id === table.id);
  if (!lesson) return;
  const { title, intro, outro, notes, advice } = lesson.guide;
  const lang = lesson.guide.language ?? "en";
  const save = () =>
    remember(
      "lessons",
      recall("lessons", [lesson]).map((other) => (other.id === lesson.id ? lesson : other)),
    );

  table.addEventListener("ready", () => {
    if (lesson.introduced) return;
    const start = h(
      "button.button.primary",
      { autofocus: true, onclick: () => dialog.close() },
      t("coach-start"),
    );
    const dialog = openDialog({
      title,
      body: [
        lang !== language && lang === "en" && h("p.advice", null, t("coach-in-english")),
        h("p", { lang }, intro),
        h("p.help", null, t("coach-about-notes")),
      ],
      actions: start,
      onClose() {
        lesson.introduced = true;
        save();
        focusChoice(table.felt);
      },
    });
  });

  table.addEventListener("turn", () => {
    const { desk, state } = table;
    if (desk?.view.deal_number !== 1) return;
    const kind = kindOf(desk.view);
    // By version, so that a note is still there after a reload.
    lesson.noted[kind] ??= state.version;
    save();
    if (notes[kind] && lesson.noted[kind] === state.version)
      showNote(table, h("span", { lang }, notes[kind]), advised(advice, desk.view));
  });

  table.addEventListener("result", (event) => {
    if (/** @type {CustomEvent} */ (event).detail.deal !== 1) return;
    document.querySelector("dialog.result .dialog-body")?.prepend(h("p.coach-outro", { lang }, outro));
  });
}
