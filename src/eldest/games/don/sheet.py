"""Don's score sheet: a tap for each counter, then the points after the play, and the league's penalties."""

from eldest.engine.game import Game
from eldest.games.don.play import IRISH_NAMES
from eldest.games.don.score import HIGH_LOW_JACK, OUT_OF_TURN, REVOKE, ForGame
from eldest.messages import Message, Text, sentences
from eldest.scoring.deal_scorer import listed, table_of
from eldest.scoring.fields import Choice, Form, Question
from eldest.scoring.pegging import PegScorer

LEAGUES = True

_RANKS = {"5": "five", "9": "nine", "A": "ace", "K": "king", "Q": "queen", "J": "jack"}
_END = Message("sheet-form-end-deal")
_HONOURS = {
    "high": "don-sheet-who-had-high",
    "low": "don-sheet-who-took-low",
    "jack": "don-sheet-who-took-jack",
}


class DonScorer(PegScorer):
    """What the whole family shares. A subclass says how a deal ends."""

    def prepare(self) -> None:
        super().prepare()
        self.penalties = [0, 0]

    def trump_name(self, rank: str) -> Message:
        return Message("don-sheet-trump-counter", rank=self.setup.pack.rank_message(rank))

    def list_counters(self) -> list[Choice]:
        pack, with_spades = self.setup.pack, table_of(self.setup).rankings[0].value
        trumps, plain = [], []
        for rank, name in _RANKS.items():
            trumps.append(
                Choice(f"trump_{name}", self.trump_name(rank), with_spades[pack.code(rank + "S")], 1)
            )
            label = Message("don-sheet-plain-counter", rank=pack.rank_message(rank))
            plain.append(Choice(f"plain_{name}", label, with_spades[pack.code(rank + "H")], 3))
        return [counter for counter in trumps + plain if counter.points]

    def end_form(self) -> Form:
        raise NotImplementedError

    def forms(self) -> list[Form]:
        league = self.heading.league
        culprit = [Question("side", Message("don-sheet-which-side"), self.heading.side_choices)]
        forms = [self.peg_form(Message("don-sheet-peg-help")), self.end_form()]
        if league:
            hint = Message("don-sheet-out-of-turn-help", points=OUT_OF_TURN)
            title = Message("don-sheet-out-of-turn")
            forms.append(Form("out_of_turn", title, culprit, style="rare", hint=hint, itemised=False))
        cost = Message("don-sheet-side-loses", points=REVOKE) if league else None
        revoke = sentences(Message("don-sheet-revoke-help"), cost)
        return [*forms, Form("revoke", Message("don-sheet-revoke"), culprit, True, "rare", revoke)]

    def pegged_by(self, side: int) -> int:
        return self.card.change(side) + self.penalties[side]

    def on_out_of_turn(self, side: int) -> Text:
        self.penalties[side] += OUT_OF_TURN
        self.card.score(side, -OUT_OF_TURN, Message("don-sheet-out-of-turn"))
        return Message("don-sheet-played-out-of-turn", name=self.side_names[side])

    def on_revoke(self, side: int) -> Text:
        self.abandoned = True
        for each in range(self.card.sides):
            if pegged := self.pegged_by(each):
                self.card.score(each, -pegged, Message("don-sheet-taken-back"))
        if self.heading.league:
            self.card.score(side, -REVOKE, Message("don-sheet-revoke"))
        return Message("don-sheet-revoked", name=self.side_names[side])


class ForGameScorer(DonScorer):
    @property
    def scoring(self) -> ForGame:
        scoring = self.rules.score
        assert isinstance(scoring, ForGame)
        return scoring

    def _sides(self, points: int) -> list[Choice]:
        return [Choice(side, name, points) for side, name in enumerate(self.side_names)]

    def end_form(self) -> Form:
        scoring, fields = self.scoring, []
        for honour in HIGH_LOW_JACK if scoring.honours else ():
            undealt = [Choice("none", Message("don-sheet-not-dealt"))] if honour.name == "jack" else []
            fields.append(
                Question(honour.name, Message(_HONOURS[honour.name]), self._sides(honour.points) + undealt)
            )
        level = Choice("level", Message("don-sheet-level"))
        fields.append(
            Question("side", Message("don-sheet-who-has-game"), [*self._sides(scoring.game), level])
        )
        hint = Message("don-sheet-game-help", points=scoring.game)
        return Form("game", _END, fields, True, hint=hint, itemised=False, pegged=not scoring.carries)

    def on_game(self, side: int | str, **honours: int | str) -> Text:
        outcome, carried = self.outcome(), self.card.carry
        takers = {name: taker for name, taker in honours.items() if isinstance(taker, int)}
        if self.scoring.honours:
            self.scoring.honours.record(outcome, takers)
        # The players compare their own counts, and only which is the higher matters.
        outcome.points[0], outcome.points[1] = int(side == 0), int(side == 1)
        logged = len(self.log.public)
        self.score(outcome)
        parts: list[Text] = [
            Message("sheet-pegged-to", counter=honour.message, name=self.side_names[takers[honour.name]])
            for honour in HIGH_LOW_JACK
            if honour.name in takers
        ]
        # What comes after the winning peg is not pegged.
        pegs = len(self.log.public) - logged
        if parts and pegs <= len(parts) and max(self.card.scores) >= self.card.target:
            return listed(parts[:pegs])
        if isinstance(side, str):
            return listed([*parts, Message("don-sheet-level-for-game", carried=self.card.carry)])
        return listed([*parts, Message("don-sheet-game-to", name=self.side_names[side], carried=carried)])

    def remarks(self) -> list[Text]:
        return [Message("don-sheet-carried", points=self.card.carry)] if self.card.carry else []


class IrishScorer(DonScorer):
    def trump_name(self, rank: str) -> Message:
        return IRISH_NAMES.get(rank) or super().trump_name(rank)

    def end_form(self) -> Form:
        hint = Message("don-sheet-end-help", total=self.rules.score.most)
        return Form("end", _END, (), True, hint=hint, pegged=True)

    def on_end(self) -> Text:
        missing = self.rules.score.most - self.pegged_by(0) - self.pegged_by(1)
        return Message("don-sheet-deal-ends", missing=missing)

    def remarks(self) -> list[Text]:
        took_all = self.rules.score.most in (self.pegged_by(0), self.pegged_by(1))
        return [Message("don-bonk")] if took_all else []


def scorer_for(game: Game) -> type[DonScorer]:
    return ForGameScorer if isinstance(table_of(game.setup()).rules.score, ForGame) else IrishScorer
