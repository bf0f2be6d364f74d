"""Games that are pegged counter by counter, and can be won in mid-deal."""

from collections import Counter

from eldest.engine.bits import has
from eldest.messages import Message, Text
from eldest.scoring.deal_scorer import DealScorer
from eldest.scoring.fields import Choice, Form, Impossible, Json, Question

MOST_IN_A_TRICK = 4


class PegScorer(DealScorer):
    pegs = True

    def prepare(self) -> None:
        self.counters = {str(choice.value): choice for choice in self.list_counters()}
        self.pegged: Counter[str] = Counter()
        self.pegged_since_the_win = 0

    def list_counters(self) -> list[Choice]:
        raise NotImplementedError

    def peg_form(self, hint: Text) -> Form:
        side = Question("side", Message("sheet-who-pegs"), self.heading.side_choices)
        counter = Question("counter", Message("sheet-for-what"), [*self.counters.values()])
        title = Message("sheet-form-peg")
        return Form("peg", title, [side, counter], style="pad", hint=hint, itemised=False, pegged=True)

    def completes_the_win(self, form: Form, answers: Json) -> bool:
        by_winner = form.name == "peg" and has(self.card.winners, answers["side"])
        return by_winner and not self.won_on_deals and self.pegged_since_the_win < MOST_IN_A_TRICK - 1

    @property
    def won_on_deals(self) -> bool:
        return max(self.card.scores) < self.card.target

    def check_counter(self, counter: str) -> None:
        choice, times = self.counters[counter], self.pegged[counter]
        if times == choice.most:
            raise Impossible(Message("sheet-already-pegged", counter=choice.label, count=times), "counter")

    def on_peg(self, side: int, counter: str) -> Text:
        self.check_counter(counter)
        choice = self.counters[counter]
        self.pegged[counter] += 1
        self.pegged_since_the_win += bool(self.card.winners)
        self.card.score(side, choice.points or 0, choice.label)
        self.card.goes_out(side)
        return Message("sheet-pegged-to", counter=choice.label, name=self.side_names[side])
