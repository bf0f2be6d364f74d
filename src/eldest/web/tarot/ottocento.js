// Ottocento's declarations, signals and combinations.

import { complain } from "../shared/dialog.js";
import { t } from "../shared/messages.js";
import { phrase } from "../table/phrase.js";
import { chips } from "../table/speech.js";
import { declaredBy, declaredSection, declaring, sayDeclaration } from "./declare.js";
import { opener } from "./opener.js";
import { openProspects } from "./prospects.js";
import { saySignal, signalling } from "./signals.js";

/** @type {import("../table/types.js").Part} */
export default {
  controls: { declare: declaring, signal: signalling },
  facts(scene) {
    const { request, view } = scene;
    if (!request || view.dealt) return null;
    return opener(t("tarot-table-combinations"), () => openProspects(scene, request).catch(complain));
  },
  seat: declaredBy,
  say: (move, scene, seat) => sayDeclaration(move, scene, seat) ?? saySignal(move, scene),
  label: (move, scene) =>
    move.startsWith("show ") && phrase("tarot-table-show", { cards: chips(move.split(" ").slice(1), scene) }),
  thisDeal: declaredSection,
};
