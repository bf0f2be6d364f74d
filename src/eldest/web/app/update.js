// Offers a new version. At a table it is a part, which does so only with the result of a deal.

import { toast } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/messages.js";
import { offlineState, update } from "./offline.js";

export function updateButton() {
  const onclick = async () => (await update()) || toast(t("app-update-other-tabs"));
  return offlineState() === "outdated" && h("button.button.app-update", { onclick }, t("app-update"));
}

export default { afterDeal: updateButton };
