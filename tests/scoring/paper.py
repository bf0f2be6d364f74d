"""A sheet to write on, as the server would."""

from itertools import count

from eldest.scoring.heading import Heading
from eldest.scoring.sheet import Sheet

NAMES = ["Ann", "Bert", "Cass", "Dai", *(f"Player {n}" for n in range(5, 17))]


class Paper(Sheet):
    def __init__(self, game, players=4, names=None, **heading):
        super().__init__(Sheet.header(Heading.of(game, names or NAMES[:players], **heading)))
        self._ids = map(str, count())

    def edit(self, do, **rest):
        edit = {"id": next(self._ids), "do": do, **rest}
        self.check(edit)
        self.apply(edit)
        return edit["id"]

    def write(self, form, before=None, **facts):
        return self.edit("add", form=form, facts=facts, before=before)

    def change(self, entry, form, **facts):
        self.edit("change", entry=entry, form=form, facts=facts)

    @property
    def faults(self):
        return [str(line.fault) for deal in self.deals for line in deal.lines if line.fault]
