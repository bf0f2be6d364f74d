// `#daily=GAME`: the way to today's deals, and back to any that midnight overtook.

import { complain } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { tokenFor } from "../shared/seats.js";
import { DAY_MS, dailies, dayOf, streakUntil } from "./kept.js";
import { dayInWords, elsewhere, findGame, showPage, sitDown } from "./page.js";

/** As `review/daily.py` has it. */
const DEALS = 3;

/** @param {string} name @param {AbortSignal} signal */
export async function showDaily(name, signal) {
  const found = await findGame(name, signal);
  const game = found.game.name;
  const today = dayOf(Date.now());
  const own = dailies.all().filter((daily) => daily.game === game && (daily.done || tokenFor(daily.table)));
  const todays = own.find((daily) => daily.day === today);
  if (todays?.done) return location.replace(`#outcome=${todays.table}`);

  async function begin() {
    // The page may have been open since yesterday, or beside another that has begun.
    const day = dayOf(Date.now());
    const id = `${game} ${day}`;
    const begun = dailies.find(id);
    const usable = begun && (begun.done || tokenFor(begun.table));
    const table = usable ? begun.table : await sitDown("/api/daily", { game, day }, signal);
    dailies.put({ id, game, day, table });
    location.assign(`#table=${table}`);
  }

  const streak = streakUntil(today) || streakUntil(dayOf(Date.now() - DAY_MS));
  const earlier = own.filter((daily) => !daily.done && daily !== todays).slice(-3);
  showPage(
    t("daily-title", { title: found.title }),
    h("p.help", null, dayInWords(today)),
    h("p", null, t("daily-about", { count: DEALS })),
    streak > 0 && h("p.streak", null, t("daily-streak", { count: streak })),
    h(
      "p.row.ways",
      { "data-notices": true },
      h(
        "button.button.primary",
        { onclick: () => begin().catch(complain) },
        t(todays ? "daily-carry-on" : "daily-play"),
      ),
      earlier.map(({ table, day }) =>
        h("a.button", { href: `#table=${table}` }, t("daily-finish-earlier", { day: dayInWords(day) })),
      ),
    ),
    elsewhere("daily", found),
  );
}
