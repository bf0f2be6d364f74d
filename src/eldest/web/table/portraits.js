// A face for each bot, borrowed from the court cards, and an initial for each person.

import { beret, brimmedHat, head, squareCap } from "../cards/heads.js";
import { path } from "../cards/svg.js";
import { h, svg } from "../shared/dom.js";

const HATS = [beret, brimmedHat, beret, squareCap];
const CLOTHS = ["wine", "blue", "green", "purple", "red"];
const HAIR = ["brown", "steel", "ochre", "white", "orange", "umber", "grey"];
const BEARDS = ["moustache", "round", undefined, "pointed"];
/** The initials of the bots that have women's names. */
const WOMEN = "ACEGIJLNP";

/** @param {import("./types.js").Sitter | undefined} sitter */
export function portrait(sitter) {
  const initial = [...(sitter?.name ?? "?")][0].toUpperCase();
  const frame = h("span.portrait", { "aria-hidden": true });
  if (sitter?.kind !== "bot") {
    frame.append(initial);
    return frame;
  }
  const number = initial.charCodeAt(0) - 1;
  const cloth = CLOTHS[number % CLOTHS.length];
  const woman = WOMEN.includes(initial);
  const face = head({
    hair: woman ? "long" : "bobbed",
    colour: HAIR[number % HAIR.length],
    hat: HATS[number % HATS.length](cloth, "cream"),
    beard: woman ? undefined : BEARDS[(number >> 1) % BEARDS.length],
    mouth: woman ? "painted" : "plain",
  });
  const picture = svg("svg.card-art", { viewBox: "-42 -44 88 88" });
  const shoulders = path("M-36 50Q-30 30-8 28 2 38 10 28 34 30 40 50Z", cloth);
  picture.innerHTML = `<g class="s-ink" stroke-width="1.5" stroke-linejoin="round">${shoulders}${face}</g>`;
  frame.append(picture);
  return frame;
}
