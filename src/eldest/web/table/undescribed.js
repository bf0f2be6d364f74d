// Stands in for what the descriptions of games and views do not yet say.

/** @param {{name: string, parts?: string[]}} game */
export const partsOf = ({ name, parts }) =>
  parts ??
  { panguingue: ["pan"], scarto: ["tricks", "tarot"], ottocento: ["tricks", "tarot", "ottocento"] }[name] ?? [
    "tricks",
  ];

/** @param {import("./types.js").View} view */
export function controlOf({ phase, legal_moves }) {
  if (legal_moves.some((move) => move.endsWith(" busso"))) return "signal";
  const kinds = { play: "cards", bid: "bids", trump: "trumps", reply: "talk", order: "talk" };
  return (
    kinds[/** @type {"play"} */ (phase)] ?? (/^(discard|talk|declare|meld)$/.test(phase) ? phase : "buttons")
  );
}

/** @param {import("./types.js").Item} item */
export function withMessage(item) {
  if (item.text_message) return item;
  const text = item.text.replace("Declared: ", "");
  const line = { id: `tarot-${text.includes("doubled") ? "doubled" : text.split(" ")[0].toLowerCase()}?` };
  return {
    ...item,
    text,
    text_message: text === item.text ? line : { id: "tarot-declared", arguments: { line } },
  };
}
