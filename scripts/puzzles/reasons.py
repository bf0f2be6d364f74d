"""How many of the casual bot's mistakes get a concrete reason, when its deals are reviewed as a player's are."""

from collections.abc import Iterator
from itertools import count, islice

import eldest
from eldest.engine.family import Family
from eldest.engine.match import checked_move, new_match
from eldest.review.deals import PlayedDeal, played_deals
from eldest.review.explaining import explain
from eldest.review.judging import Judgement, choices_of


def mistakes(family: Family, first_seed: int) -> Iterator[tuple[PlayedDeal, Judgement]]:
    """Without end, those of one seat in each deal. The games take turns."""
    for seed in count(first_seed):
        game = family.games[seed % len(family.games)]
        match, bot = new_match(game.setup(None, game.page_options), seed), eldest.bot("casual", seed=seed)
        while match.deal_number == 1 and not match.is_over:
            match.play(bot.choose(match.view(match.turn)))
        deal = played_deals(match)[0]
        seat = seed // len(family.games) % match.players
        yield from ((deal, choice) for choice in choices_of((deal, seat), None) if choice.mistake)


def has_reason(played: PlayedDeal, mistake: Judgement) -> bool:
    deal, view, made = played.choice(mistake.move)
    return bool(explain(view, made, checked_move(deal, mistake.best)).reasons)


def explained(family: Family, size: int, seed: int) -> int:
    return sum(has_reason(*each) for each in islice(mistakes(family, 1000 * seed), size))
