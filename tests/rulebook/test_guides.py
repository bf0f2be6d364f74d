import pytest

import eldest
from eldest import rulebook

GUIDES = rulebook.guides()
every_guide = pytest.mark.parametrize("guide", GUIDES.values(), ids=list(GUIDES))


def kind_of(view):
    if view.phase != "play":
        return view.phase
    return "first_follow" if view.facts["trick"] else "first_lead"


def decisions(guide, seed, learner):
    """Play the deal to its end, and give the kinds of decision that the learner met."""
    match, bot, met = eldest.load(guide.record, seed), eldest.bot("casual", seed=seed), set()
    while not match.results:
        view = match.view(match.turn)
        if view.seat == 0:
            met.add(kind_of(view))
        match.play(learner(view) if view.seat == 0 else bot.choose(view))
    return met


@every_guide
def test_a_guide_starts_with_the_learners_move(guide):
    match = eldest.load(guide.record)
    assert (match.game.name, match.players, match.turn) == (guide.game, guide.players, 0)


@every_guide
@pytest.mark.parametrize("seed", range(3))
def test_a_learner_who_plays_anything_always_has_a_note(guide, seed):
    assert decisions(guide, seed, eldest.bot("random", seed=seed).choose) <= set(guide.notes)
