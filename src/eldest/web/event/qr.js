// QR codes for a view that is drawn again and again: each is asked for once, and drawn when it has come.

import { h } from "../shared/dom.js";
import { say, t } from "../shared/messages.js";
import { send } from "../shared/requests.js";

/** @param {import("./connection.js").Connection} event */
export function qrCodes(event) {
  /** @type {{address: string, reach: string} | null} */
  let server = null;
  /** A code's image, or "" while it is on its way, or null if it will not come. @type {Map<string, string | null>} */
  const images = new Map();
  let queue = send("/api/server", { quiet: true }).then((answer) => {
    server = answer;
    event.onChange();
  });
  const waiting = () => !server || [...images.values()].includes("");

  /** One at a time, as a large room has hundreds. @param {string} text */
  function fetchImage(text) {
    images.set(text, "");
    queue = queue.then(async () => {
      const answer = await send("/api/qr", { body: { text }, quiet: true }).catch(() => null);
      images.set(text, answer?.image ?? null);
      if (!waiting()) event.onChange();
    });
  }

  return {
    waiting,
    /** Why there are none, if a phone could not follow them. */
    advice: () => (server?.reach === "computer" ? say(server, "advice").replaceAll("`", "") : ""),
    /** @param {(address: string) => string} link @param {string} about */
    image(link, about) {
      if (!server || server.reach === "computer" || server.reach === "device") return null;
      const text = link(server.address);
      if (!images.has(text)) fetchImage(text);
      const src = images.get(text);
      return src ? h("img", { src, alt: t("shared-qr", { about }) }) : null;
    },
  };
}
