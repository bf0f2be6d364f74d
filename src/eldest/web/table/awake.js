// Keeps the screen on during play, where the browser allows it.

/** A phone that is left on a table where nothing happens may sleep after all. */
const IDLE_MS = 10 * 60_000;

/** @param {import("./table.js").Table} table */
export function keepAwake(table) {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  let idle = 0;

  function release() {
    clearTimeout(idle);
    lock?.then((held) => held?.release());
    lock = undefined;
  }

  function renew() {
    // The browser lets go by itself when the page is hidden.
    if (document.hidden || !table.shown?.view || table.shown.over) return release();
    lock ??= navigator.wakeLock?.request("screen").catch(() => {
      lock = undefined;
      return null;
    });
    clearTimeout(idle);
    idle = setTimeout(release, IDLE_MS);
  }

  table.addEventListener("shown", renew);
  document.addEventListener("visibilitychange", renew, { signal: table.signal });
  table.signal.addEventListener("abort", release);
}
