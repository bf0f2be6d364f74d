"""Where the search takes the hidden cards to be."""

from collections import Counter

import pytest
from librt.vecs import vec

import eldest
from eldest.bots.policies import best_for
from eldest.bots.search.belief import Belief
from eldest.bots.search.steering import Steering
from eldest.engine.arrangement import ASIDE, HOLDERS
from eldest.engine.match import position as true_position
from eldest.engine.rng import Rng
from tests.bots.blunders import position
from tests.bots.tables import TRAINED


def believed(view, draws, sifting=1.0, steered=False):
    """The hands, by seat, in each deal that is kept."""
    policy, sampler, rng = best_for(view.setup.new_deal()), view.sampler(), Rng(1)
    policy.sample(sampler, rng)
    steering = Steering(sampler.hidden, policy.whereabouts(sampler.hidden)) if steered else None
    belief, deal = Belief(sampler, policy, view.seat, sifting, steering), policy.deal
    return [[deal.hand(seat) for seat in range(deal.players)] for _ in range(draws) if belief.draw(rng)]


@pytest.mark.parametrize(("sifting", "steered"), [(4.0, False), (1.0, True)])
def test_a_player_who_pitched_a_suit_is_believed_to_be_long_in_it(sifting, steered):
    view = position("don", ["7H", "2H 3H 2S 7S 3C 8C 4D 6D 7D", "", ""], "7H")

    def trumps_held(deals):
        return sum(card in range(13, 26) for hands in deals for card in hands[0]) / len(deals)

    deals = believed(view, 300, sifting, steered)
    assert len(deals) == pytest.approx(300 / sifting, rel=0.4)
    assert trumps_held(deals) > trumps_held(believed(view, 200)) + 0.3


def test_a_card_falls_to_each_holder_as_its_pull_says_but_never_where_it_cannot_be():
    hands = ["AH 2H", "AS KS QS JS TS 9S 8S 7S 6S", "3H", "4H"]
    hidden, rng = position("don", hands, "AH, 6S, 3H, 4H").sampler().hidden, Rng(1)
    heart = next(token for token in range(hidden.size) if 13 <= hidden.card[token] < 26)
    pull = [1.0] * (hidden.size * HOLDERS)
    pull[heart * HOLDERS + 1], pull[heart * HOLDERS + 2] = 100.0, 4.0
    steering, found = Steering(hidden, vec[float](pull)), Counter()
    for _ in range(600):
        assert steering.shuffle(rng)
        found[hidden.holder[list(hidden.token).index(heart)]] += 1
    # Two hands of eight may have it, and the sixteen cards that were not dealt.
    assert set(found) == {2, 3, ASIDE}
    assert [found[holder] / 600 for holder in (2, 3, ASIDE)] == pytest.approx([4 / 7, 1 / 7, 2 / 7], abs=0.07)


@pytest.mark.slow
@pytest.mark.skipif(not eldest.COMPILED, reason="It takes thousands of deals.")
@pytest.mark.parametrize("game", TRAINED)
def test_the_experts_belief_puts_more_cards_in_the_right_hands_than_a_blind_shuffle(game):
    right = Counter()
    for seed in range(30):
        match, bot = eldest.new(game, seed=seed), eldest.bot("instinct", seed=seed)
        while not match.results:
            view, deal = match.view(match.turn), true_position(match)
            if deal.tricks.played % 7 == 3:
                for steered in (False, True):
                    for hands in believed(view, 30, steered=steered):
                        right[steered] += sum(
                            len({*held} & {*deal.hand(seat)}) for seat, held in enumerate(hands)
                        )
            match.play(bot.choose(view))
    assert right[True] > right[False]
