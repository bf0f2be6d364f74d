"""An event, as its entries have made it. Whether an entry may be made is decided in `changes` and `pairing`."""

import datetime
from collections import Counter
from dataclasses import dataclass, replace

from eldest.engine.errors import EldestError
from eldest.events import history
from eldest.events.errors import NoSuch
from eldest.events.names import checked_names
from eldest.events.rounds import Pair, Result, Round, Table, meeting
from eldest.events.settings import Json, Settings
from eldest.messages import Message

FORMAT = 1


@dataclass
class Entrant:
    name: str
    group: int | None = None
    withdrawn: bool = False


def header_for(settings: Settings, entrants: list[str]) -> Json:
    names = checked_names(entrants)
    return {"format": FORMAT, "settings": settings.settled(len(names)).to_dict(), "entrants": names}


class Event:
    def __init__(self, header: Json) -> None:
        if header["format"] > FORMAT:
            raise EldestError(Message("event-newer-format"))
        self.settings = Settings(**header["settings"])
        self.entrants: list[Entrant] = []
        self.rounds: list[Round] = []
        self.dates: dict[int, str] = {}
        """Those that were set by hand, by the round's number."""
        self.changes: list[tuple[float, Message]] = []
        self.founders = 0
        """How many had entered when the first round was paired. A league's fixtures are built on them."""
        self._undone: dict[tuple[int, Pair], Table] = {}
        self._add({"names": header["entrants"]})

    @property
    def active(self) -> list[int]:
        return [number for number, entrant in enumerate(self.entrants) if not entrant.withdrawn]

    @property
    def knockout(self) -> list[Round]:
        return [round for round in self.rounds if round.bracket]

    def entrant(self, number: int) -> Entrant:
        if not 0 <= number < len(self.entrants):
            raise NoSuch(Message("event-no-such-entrant"))
        return self.entrants[number]

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise NoSuch(Message("event-no-such-round", round=number))
        return self.rounds[number - 1]

    def table(self, round: int, number: int) -> Table:
        tables = self.round(round).tables
        if not 1 <= number <= len(tables):
            raise NoSuch(Message("event-no-such-table", round=round, table=number))
        return tables[number - 1]

    def meetings(self) -> Counter[Pair]:
        """How often each two have been paired, the knock-out aside."""
        tables = (table for round in self.rounds if not round.bracket for table in round.tables)
        return Counter(meeting(*table.entrants) for table in tables)

    def members(self, group: int | None) -> list[int]:
        return [number for number, entrant in enumerate(self.entrants) if entrant.group == group]

    def date_of(self, round: int) -> str | None:
        if round in self.dates or not self.settings.start:
            return self.dates.get(round)
        days = datetime.timedelta((round - 1) * self.settings.days_apart)
        return (datetime.date.fromisoformat(self.settings.start) + days).isoformat()

    def apply(self, entry: Json) -> None:
        self.changes += [(entry["at"], message) for message in history.told(self, entry)]
        getattr(self, f"_{entry['do']}")(entry)
        if self.rounds and self.rounds[-1].complete:
            self.rounds[-1].unsealed = True

    def _add(self, entry: Json) -> None:
        groups = self.settings.groups or 0
        sizes = Counter(entrant.group for entrant in self.entrants if not entrant.withdrawn)
        for name in entry["names"]:
            # Back and forth among the smallest groups, so that a list in order of strength is shared fairly.
            order = range(groups)[:: -1 if groups and len(self.entrants) // groups % 2 else 1]
            group = min(order, key=sizes.__getitem__, default=None)
            sizes[group] += 1
            self.entrants.append(Entrant(name, group))
        if not self.rounds:
            self.founders = len(self.entrants)

    def _rename(self, entry: Json) -> None:
        self.entrants[entry["entrant"]].name = entry["name"]

    def _withdraw(self, entry: Json) -> None:
        self.entrants[entry["entrant"]].withdrawn = True
        self._settle_walkovers(entry["entrant"])

    def _come_back(self, entry: Json) -> None:
        self.entrants[entry["entrant"]].withdrawn = False
        self._settle_walkovers(entry["entrant"])

    def _settle_walkovers(self, entrant: int) -> None:
        """Whoever has withdrawn forfeits the matches that are waiting for them."""
        for round in self.rounds:
            table = round.table_of(entrant)
            if table is None:
                continue
            if table.result is None or (table.result.by == "withdrawal" and round is self.rounds[-1]):
                here = [side for side in (0, 1) if not self.entrants[table.entrants[side]].withdrawn]
                table.result = (
                    None if len(here) == 2 else Result("withdrawal", None, here[0] if here else None)
                )

    def _pair(self, entry: Json) -> None:
        number, seed = len(self.rounds) + 1, entry.get("seed")
        tables = [self._table_for(number, (a, b), seed) for a, b in entry["tables"]]
        self.rounds.append(
            Round(number, tables, entry.get("bye"), entry.get("rest"), list(entry.get("bracket", ())), seed)
        )

    def _table_for(self, round: int, entrants: Pair, seed: str | None) -> Table:
        """Two who meet again in a round that was undone get back what they had. New cards need a new table."""
        earlier = self._undone.pop((round, meeting(*entrants)), None)
        if earlier is None or seed:
            return Table(entrants)
        if earlier.result and earlier.result.by == "withdrawal":
            earlier.result = None
        return earlier

    def _undo(self, entry: Json) -> None:
        round = self.rounds.pop()
        self._undone |= {(round.number, meeting(*table.entrants)): table for table in round.tables}
        if not self.rounds:
            self.founders = len(self.entrants)

    def _swap(self, entry: Json) -> None:
        round, (a, b) = self.rounds[-1], entry["entrants"]
        other = {a: b, b: a}
        for place, table in enumerate(round.tables):
            if other.keys() & table.entrants:
                self._undone[round.number, meeting(*table.entrants)] = table
                first, second = (other.get(entrant, entrant) for entrant in table.entrants)
                round.tables[place] = self._table_for(round.number, (first, second), round.seed)
        round.bye, round.rest = other.get(round.bye, round.bye), other.get(round.rest, round.rest)
        round.bracket = [other.get(entrant, entrant) for entrant in round.bracket]

    def _regroup(self, entry: Json) -> None:
        a, b = (self.entrants[number] for number in entry["entrants"])
        a.group, b.group = b.group, a.group

    def _seat(self, entry: Json) -> None:
        round, (a, b) = self.rounds[-1], entry["entrants"]
        round.tables.append(Table((a, b)))
        if round.bye in (a, b):
            round.bye = None
        if round.rest in (a, b):
            round.rest = None

    def _result(self, entry: Json) -> None:
        scores = entry["scores"] and (entry["scores"][0], entry["scores"][1])
        result = Result(entry["by"], scores, entry["winner"], tuple(entry.get("deals", ())))
        self.table(entry["round"], entry["table"]).result = result

    def _clear(self, entry: Json) -> None:
        table = self.table(entry["round"], entry["table"])
        table.result, table.postponed = None, False

    def _postpone(self, entry: Json) -> None:
        table = self.table(entry["round"], entry["table"])
        table.result, table.postponed = None, True

    def _open_sheet(self, entry: Json) -> None:
        self.table(entry["round"], entry["table"]).sheet = entry["sheet"]

    def _open_online(self, entry: Json) -> None:
        self.table(entry["round"], entry["table"]).online = entry["online"]

    def _settings(self, entry: Json) -> None:
        self.settings = replace(self.settings, **entry["values"])

    def _date(self, entry: Json) -> None:
        self.dates[entry["round"]] = entry["date"]

    def _clock(self, entry: Json) -> None:
        round, seconds = self.rounds[-1], entry["seconds"]
        round.clock_ends, round.clock_left = (
            (entry["at"] + seconds, None) if entry["running"] else (None, seconds)
        )
