"""An event to run by hand, as the service would."""

import json

from eldest.events import changes, pairing
from eldest.events.event import Event, header_for
from eldest.events.settings import Settings


class Evening(Event):
    def __init__(self, format="swiss", entrants=9, game="butifarra", **settings):
        names = [f"Pair {number}" for number in range(entrants)] if isinstance(entrants, int) else entrants
        self.header = header_for(Settings(game, "Friday", format, **settings), names)
        self.entries = []
        super().__init__(self.header)

    def do(self, decide, *arguments):
        if entry := decide(self, *arguments):
            self.entries.append(json.loads(json.dumps({**entry, "at": 1000.0})))
            self.apply(self.entries[-1])
        return entry

    def pair(self):
        self.do(pairing.pair)
        return [table.entrants for table in self.rounds[-1].tables]

    def play(self, scores=lambda a, b: (101, 50) if a < b else (50, 101)):
        """A result at every table that lacks one. By default the earlier entrant wins."""
        for round in self.rounds:
            for number, table in round.numbered():
                if not table.result:
                    self.do(changes.score, round.number, number, scores(*table.entrants))

    def play_out(self, *scores):
        self.play(*scores)
        while not pairing.is_over(self):
            self.pair()
            self.play(*scores)

    @property
    def told(self):
        return [str(message) for _, message in self.changes]
