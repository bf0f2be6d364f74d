"""`make bench-app`: the app's size, and its speed in Chromium as it is and four times slower.

Chromium's own throttling leaves workers alone, so its processes are stopped for three quarters of the time instead.
"""

import gzip
import os
import shutil
import statistics
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import BrowserContext, Page, sync_playwright

from app.hosting import Host, built_files

STARTS = 3
GAMES = ("don", "cinch", "butifarra", "ottocento", "oh-hell", "panguingue")
MOVES = 8
SLICE = 0.005

WATCH = """
globalThis.longestTask = 0;
new PerformanceObserver((tasks) => {
  for (const task of tasks.getEntries()) longestTask = Math.max(longestTask, task.duration);
}).observe({type: "longtask"});
globalThis.dealt = new Promise((done) => new MutationObserver(() => {
  if (document.querySelector(".hand [data-card]")) done(performance.now() / 1000);
}).observe(document, {childList: true, subtree: true}));
"""

# The time from one state to the next, when it is a bot's turn: its thought, the storing, and the push.
PLAY = """async ([site, game, most]) => {
  const [{api}, {follow}] = await Promise.all([import(site + "shared/api.js"), import(site + "shared/live.js")]);
  const players = (await api("/api/games")).find((one) => one.name === game).default_players;
  const seats = ["human", ...Array(players - 1).fill("strong")];
  const {id, token} = await api("/api/tables", {body: {game, seats, name: "Ann"}});
  const waits = [];
  let since = null, seen = -1;
  longestTask = 0;
  await new Promise((done) => {
    const socket = follow(`/api/tables/${id}/live`, {token, onMessage({state}) {
      if (!state || state.version === seen) return;
      seen = state.version;
      if (since) waits.push((performance.now() - since) / 1000);
      const [move] = state.view.legal_moves;
      since = move ? null : performance.now();
      if (waits.length >= most) done(socket.close());
      else if (move) api(`/api/tables/${id}/moves`, {token, body: {move, version: seen}});
    }});
  });
  await api(`/api/tables/${id}`, {method: "DELETE", token});
  return [waits, longestTask];
}"""


@contextmanager
def slowed(times: int) -> Iterator[None]:
    done = threading.Event()

    def stutter() -> None:
        while not done.is_set():
            pages = renderers()
            for _ in range(25):
                for step, pause in (("suspend", SLICE * (times - 1)), ("resume", SLICE)):
                    for page in pages:
                        with suppress(psutil.Error):
                            getattr(page, step)()
                    time.sleep(pause)

    thread = threading.Thread(target=stutter if times > 1 else None)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def renderers() -> list[psutil.Process]:
    """The processes in which this benchmark's pages and their workers run."""
    found = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            found += [child] if "--type=renderer" in " ".join(child.cmdline()) else []
    return found


def cpu_seconds() -> dict[int, float]:
    spent = {}
    for process in renderers():
        with suppress(psutil.Error):
            spent[process.pid] = sum(process.cpu_times()[:2])
    return spent


def sizes(page: Page, host: Host) -> Iterator[str]:
    packed = {name: min(len(file), len(gzip.compress(file))) for name, file in host.files.items()}
    yield f"The whole download: {sum(packed.values()) / 1e6:.2f} MB compressed  (goal 8)"
    page.goto(host.url)
    page.locator(".game button").first.wait_for()
    page.locator('[data-offline="saved"]').wait_for()
    # The page starts its worker once it is drawn.
    first = set(host.asked[: host.asked.index("app/worker.js")]) & set(packed)
    small, large = sum(packed[name] for name in first), sum(len(host.files[name]) for name in first)
    yield f"The front page: {small / 1e3:.0f} kB compressed, {large / 1e3:.0f} kB if not  (goal 300)"


def speeds(context: BrowserContext, host: Host) -> Iterator[str]:
    starts, efforts = [], []
    for start in range(1, STARTS + 1):
        page = context.new_page()
        before = cpu_seconds()
        page.goto(f"{host.url}#play=don")
        starts.append(page.evaluate("dealt"))
        efforts.append(sum(spent - before.get(pid, 0) for pid, spent in cpu_seconds().items()))
        if start < STARTS:
            page.close()
    took, effort = statistics.median(starts), statistics.median(efforts)
    yield f"  first cards from a warm cache: {took:.1f} s, for {effort:.1f} s of CPU in all threads  (goal 4)"
    page.goto(host.url)
    played = [page.evaluate(PLAY, [host.url, game, MOVES]) for game in GAMES]
    waits = [wait for some, _ in played for wait in some]
    middle, longest = statistics.median(waits), max(waits)
    yield f"  {len(waits)} of strong's moves: median {middle:.2f} s, longest {longest:.2f} s  (goal 1)"
    freeze = max(task for _, task in played)
    yield f"  the page's longest task meanwhile: {f'{freeze:.0f}' if freeze else 'under 50'} ms"
    page.close()


def run() -> Iterator[str]:
    host = Host(built_files())
    yield f"Load average at the start: {psutil.getloadavg()[0]:.1f}, on {os.cpu_count()} cores"
    with sync_playwright() as playwright, TemporaryDirectory() as profile:
        # A profile on disk, since that is where a phone's cache and store are.
        context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=os.environ.get("ELDEST_CHROMIUM") or shutil.which("chromium"),
            args=["--disable-gpu"],
            viewport={"width": 375, "height": 553},
        )
        context.set_default_timeout(300_000)
        context.add_init_script(WATCH)
        page = context.new_page()
        yield from sizes(page, host)
        page.close()
        for times in (1, 4):
            yield "As it is:" if times == 1 else f"{times} times slower:"
            with slowed(times):
                yield from speeds(context, host)
        context.close()
    host.stop()


if __name__ == "__main__":
    for line in run():
        print(line, flush=True)
