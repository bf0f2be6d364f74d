"""Deals played by bots, written to a Parquet file with one row for each action."""

import json
import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from eldest.arena.bouts import Entrant, make_bot, name_of, numbered_deal, play_deal
from eldest.arena.executor import workers
from eldest.engine.errors import BadOption
from eldest.engine.game import Setup
from eldest.engine.options import Option
from eldest.engine.results import margins
from eldest.extras import needs_extra
from eldest.learning.numbers import encoding_of

with needs_extra("data"):
    import pyarrow as pa
    import pyarrow.parquet as pq

FORMAT = 1
_DEALS = Option("deals", 1, "", most=10**9)
_GROUP_BYTES = 32 * 2**20


@dataclass(frozen=True)
class SelfPlay:
    """All that a worker needs to play any of the deals."""

    setup: Setup
    entrants: tuple[Entrant, ...]
    seed: int
    observations: bool

    def schema(self) -> Any:
        numbers = encoding_of(self.setup)
        columns = [
            *((name, pa.int32()) for name in ("deal", "step", "seat")),
            *((name, pa.string()) for name in ("bot", "phase", "hand", "move")),
            ("action", pa.int16()),
            ("legal_actions", pa.list_(pa.int16())),
            ("change", pa.int64()),
            ("margin", pa.float64()),
            ("record", pa.string()),
            *([("observation", pa.list_(pa.float32(), numbers.size))] if self.observations else []),
        ]
        about = {
            "format": FORMAT,
            "game": self.setup.game.name,
            "players": self.setup.players,
            "options": dict(self.setup.options),
            "seed": self.seed,
            "actions": numbers.actions,
            "cards": numbers.cards,
            "layout": {
                name: {"start": part.start, "shape": part.shape} for name, part in numbers.layout.items()
            },
        }
        return pa.schema(columns, metadata={"eldest": json.dumps(about)})

    def play(self, deals: range) -> tuple[int, Any]:
        rows = [row for deal in deals for row in self._rows(deal + 1)]
        return len(deals), pa.Table.from_pylist(rows, self.schema())

    def _rows(self, deal: int) -> Iterator[dict[str, Any]]:
        match, numbers = numbered_deal(self.setup, self.seed, deal), encoding_of(self.setup)
        names = match.names = tuple(map(name_of, self.entrants))
        decisions = play_deal(match, self.entrants, self.seed, deal)
        change, step = match.results[0].change, 0
        for view, move in decisions:
            seat, actions = view.seat or 0, numbers.to_actions(move)
            for taken, action in enumerate(actions):
                step += 1
                yield {
                    "deal": deal,
                    "step": step,
                    "seat": seat,
                    "bot": names[seat],
                    "phase": view.phase,
                    "hand": " ".join(map(str, view.hand)),
                    "move": move.text,
                    "action": action,
                    "legal_actions": numbers.legal_actions(view, actions[:taken]),
                    "change": change[seat],
                    "margin": margins(change, match.sides)[seat],
                    "record": match.record(finished=True) if step == 1 else None,
                    "observation": numbers.observe(view, actions[:taken]) if self.observations else None,
                }


def write_selfplay(
    path: Path,
    setup: Setup,
    bots: Sequence[Entrant],
    deals: int,
    *,
    seed: int | None = None,
    observations: bool = True,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int], None] = lambda done: None,
) -> int:
    """Write the file and return how many rows it has. The bots take the seats in turn, round and round."""
    _DEALS.checked(deals)
    if not 1 <= len(bots) <= setup.players:
        raise BadOption(f"Name from 1 to {setup.players} bots, not {len(bots)}. They take the seats in turn.")
    if path.exists():
        raise BadOption(f"{path} already exists. Choose another name, or remove it.")
    for bot in bots:
        make_bot(bot, 0)
    entrants = tuple(bots[seat % len(bots)] for seat in range(setup.players))
    job = SelfPlay(setup, entrants, secrets.randbits(32) if seed is None else seed, observations)
    done = rows = 0
    waiting: list[Any] = []
    # If the run is cut short, the file is still closed properly, with the deals that were finished.
    with (
        workers(jobs, scheduler, deals) as pool,
        pq.ParquetWriter(path, job.schema(), compression="zstd") as file,
    ):
        try:
            for played, table in pool.map(job.play, pool.batches(deals, most=10)):
                waiting.append(table)
                done, rows = done + played, rows + len(table)
                progress(done)
                if sum(table.nbytes for table in waiting) > _GROUP_BYTES:
                    group, waiting = waiting, []
                    file.write_table(pa.concat_tables(group))
        finally:
            if waiting:
                file.write_table(pa.concat_tables(waiting))
    return rows
