// Calling a player who is looking elsewhere: a chime, and the title of the tab.

import { setTitle } from "../shared/header.js";
import { say, t } from "../shared/messages.js";
import { settings } from "../shared/settings.js";

/** @type {AudioContext | undefined} */
let audio;

/** A browser lets a page make a sound only once it has been touched. */
function wake() {
  if (!settings().sound) return;
  audio ??= new AudioContext();
  audio.resume();
}

function chime() {
  if (!settings().sound || audio?.state !== "running") return;
  for (const [step, pitch] of [660, 880].entries()) {
    const start = audio.currentTime + 0.12 * step;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const loudness = new GainNode(audio);
    loudness.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  }
}

/** @param {import("../table/table.js").Table} table @param {() => boolean} inCompany */
export function callOnTurn(table, inCompany) {
  for (const type of ["click", "keydown"]) {
    addEventListener(type, () => inCompany() && wake(), { signal: table.signal });
  }
  let due = false;
  // It follows the newest state and not the one shown, since a hidden tab falls behind.
  function update() {
    const { seat, turn, seats } = table.state;
    const title = say(table.state, "title");
    const now = seat !== null && turn === seat && !seats[seat].stand_in && !seats[seat].from_deal;
    if (now && !due && inCompany()) chime();
    due = now;
    setTitle(now ? t("friends-your-turn", { title }) : title);
  }
  table.addEventListener("state", update);
  table.addEventListener("shown", update);
}
