// A row of bids. Choose a number, then confirm it or tap it again; a long row turns its pages.

import { fill, h } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { t } from "../../shared/messages.js";
import { choices, moveButton, movesOf } from "../buttons.js";

/** Two rows of seven. With arrows, two fewer are numbers. */
const CELLS = 14;

/** @param {import("../types.js").View} view */
const numbersIn = (view) => movesOf(view, "bid").map(Number).filter(Number.isInteger);

/** @type {import("../types.js").Control} */
export const bidding = {
  suits: (view) => numbersIn(view).length > 0,
  mount(desk) {
    const legal = numbersIn(desk.view);
    const [least, most] = [Math.min(...legal), Math.max(...legal)];
    // A gap in the row stays as a dead button, so that the player sees which bid is barred.
    const numbers = Array.from({ length: most - least + 1 }, (_, step) => least + step);
    const perPage = numbers.length > CELLS ? CELLS - 2 : CELLS;
    const others = desk.view.legal_moves.filter((move) => !/^bid \d+$/.test(move));
    let page = 0;
    let chosen = legal.length === 1 ? least : null;

    const confirm = h("button.button.primary", { onclick: () => desk.play(`bid ${chosen}`) });
    const buttons = numbers.map((number) =>
      h(
        "button.button",
        {
          "data-bid": number,
          disabled: !legal.includes(number),
          onclick: () => (number === chosen ? confirm.click() : choose(number)),
        },
        number,
      ),
    );
    /** @param {number} step @param {string} label */
    const arrow = (step, label) =>
      h(
        "button.button.arrow",
        { "aria-label": label, "data-repeat": true, onclick: () => turn(step) },
        icon(step < 0 ? "back" : "next"),
      );
    const [lower, higher] = [arrow(-1, t("table-lower-bids")), arrow(1, t("table-higher-bids"))];
    const columns = numbers.length > 7 ? Math.min(7, Math.ceil(numbers.length / 2)) : numbers.length;
    const grid = h("div.bids", {
      role: "group",
      "aria-label": t("table-bids"),
      vars: { "--columns": columns },
    });
    fill(grid, perPage < CELLS ? [lower, buttons, higher] : buttons);

    /** @param {number} step */
    function turn(step) {
      const last = Math.ceil(numbers.length / perPage) - 1;
      page = Math.max(0, Math.min(last, page + step));
      // The last page is filled from the one before, so that the arrows stay under the finger.
      const first = Math.max(0, Math.min(page * perPage, numbers.length - perPage));
      buttons.forEach((button, place) => {
        button.hidden = place < first || place >= first + perPage;
      });
      lower.ariaDisabled = String(page === 0);
      higher.ariaDisabled = String(page === last);
    }

    /** @param {number | null} number */
    function choose(number) {
      chosen = number;
      buttons.forEach((button, place) => {
        button.ariaPressed = String(numbers[place] === chosen);
        button.toggleAttribute("data-repeat", numbers[place] === chosen);
      });
      confirm.disabled = chosen === null;
      confirm.textContent = chosen === null ? t("table-bid") : t("table-bid-number", { bid: chosen });
    }

    turn(0);
    choose(chosen);
    buttons[0].dataset.first = "";
    const barred = numbers.find((number) => !legal.includes(number));
    if (barred !== undefined) desk.prompt(t("table-your-bid-but-not", { bid: barred }));
    else if (desk.view.table.bids) desk.prompt(t("table-how-many-tricks"));
    else desk.prompt(t(others.length ? "table-your-bid" : "table-must-bid"));
    desk.panel(
      grid,
      choices(
        others.map((move) => moveButton(desk, move)),
        confirm,
      ),
    );
  },
};
