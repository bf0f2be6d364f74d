"""Load on a real server, over loopback: `python -m benchmarks.load`. docs/hosting.md gives the method."""

import argparse
import asyncio
import gc
import random
import sys
import tempfile
import time

import psutil

import eldest
from benchmarks.loading.tables import SEATS, Table, Tally
from tests.server.running import Server

PROMPT = 0.2


async def measure(tables: list[Table], server: psutil.Process, every: float, seconds: float) -> bool:
    """Print one row, and say whether 99% of moves were pushed promptly."""
    tally = Tally()
    start, server_cpu, own_cpu = time.perf_counter(), sum(server.cpu_times()[:2]), time.process_time()
    await asyncio.gather(*(table.play(every, start, start + seconds, tally) for table in tables))
    elapsed = max(seconds, time.perf_counter() - start)
    server_cpu, own_cpu = sum(server.cpu_times()[:2]) - server_cpu, time.process_time() - own_cpu
    delays = sorted(tally.delays) + [float("inf")] * tally.missed
    median, p99 = delays[len(delays) // 2], delays[len(delays) * 99 // 100]
    memory = sum(process.memory_info().rss for process in [server, *server.children(recursive=True)])
    print(
        f"| {len(tables) / every:.0f} | {len(tally.delays) / elapsed:.0f} | {median * 1000:.0f} ms "
        f"| {p99 * 1000:.0f} ms | {server_cpu / len(tally.delays) * 1000:.2f} ms "
        f"| {server_cpu / elapsed:.0%} | {own_cpu / elapsed:.0%} | {memory / 2**20:.0f} MB |",
        flush=True,
    )
    return p99 <= PROMPT


async def run(server: Server, options: argparse.Namespace) -> bool:
    chooser = random.Random(1)
    tables = [Table(server.port, chooser) for _ in range(options.tables)]
    few_at_once = asyncio.Semaphore(20)

    async def seat(table: Table) -> None:
        async with few_at_once:
            await table.open(options.game)
            # A state grows through a deal, so the tables should be at all stages of one.
            for _ in range(chooser.randrange(36)):
                await table.move()

    await asyncio.gather(*map(seat, tables))
    gc.collect()
    gc.freeze()
    print("| Moves a second, offered | Made | Median | 99% | Server CPU a move | Server | Clients | Memory |")
    print("|---|---|---|---|---|---|---|---|")
    process = psutil.Process(server.process.pid)
    met = keeping_up = await measure(tables, process, options.every, options.seconds)
    for times in range(2, 13):
        if options.saturate and keeping_up:
            keeping_up = await measure(tables, process, options.every / times, options.seconds / 4)
    for table in tables:
        table.close()
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--every", type=float, default=2, help="seconds between one table's moves")
    parser.add_argument("--seconds", type=float, default=40)
    parser.add_argument("--game", default="don", help="a game for four with a target")
    parser.add_argument("--db", help="a database's URL; by default a new SQLite file")
    parser.add_argument("--saturate", action="store_true", help="then go faster until pushes are late")
    options = parser.parse_args()
    connections = options.tables * SEATS
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2 * connections + 256), hard))
    print(
        f"{options.tables} tables of {options.game}, {connections} sockets, {psutil.cpu_count()} cores, "
        f"load {psutil.getloadavg()[0]:.1f}, {'compiled' if eldest.COMPILED else 'NOT compiled'}\n"
    )
    # All the load comes from one address.
    limits = dict.fromkeys(["requests_per_second", "new_tables_per_hour", "connections_per_address"], 100_000)
    limits |= {"connections": 2 * connections, "open_tables": 100_000}
    settings = {"db": options.db} if options.db else {}
    with tempfile.TemporaryDirectory() as folder, Server(folder, limits=limits, **settings) as server:
        if sys.platform == "win32":
            met = asyncio.run(run(server, options))
        else:
            import uvloop

            met = uvloop.run(run(server, options))
        print(server.log, end="", file=sys.stderr)
    sys.exit(0 if met else f"More than 1% of moves took over {PROMPT * 1000:.0f} ms.")


if __name__ == "__main__":
    main()
