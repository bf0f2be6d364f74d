import pytest

import eldest
from eldest import rulebook
from eldest.messages import LANGUAGES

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
@pytest.mark.parametrize("seed", range(2))
def test_a_learner_who_plays_anything_always_has_a_note(guide, seed):
    assert decisions(guide, seed, eldest.bot("random", seed=seed).choose) <= set(guide.notes)


class Pupil:
    """Takes each piece of advice as soon as it is legal, and otherwise plays as a casual bot would."""

    def __init__(self, guide, seed):
        self.advice = list(guide.advice)
        self.bot = eldest.bot("casual", seed=seed)

    def choose(self, view):
        if self.advice and self.advice[0] in map(str, view.legal_moves()):
            return self.advice.pop(0)
        return self.bot.choose(view)


@every_guide
def test_a_learner_who_takes_the_advice_meets_every_kind_of_decision(guide):
    pupil = Pupil(guide, 0)
    met = decisions(guide, 0, pupil.choose)
    # Whoever names trumps can double only after an opponent has.
    assert met | {"double"} == set(guide.notes) | {"double"}
    assert pupil.advice == []


def test_each_family_has_a_guide():
    wanted = "don sancho-pedro cinch manille butifarra scarto ottocento peneech panguingue"
    wanted += " manillen malilla louisiana-pedro pidro"
    assert set(GUIDES) == set(wanted.split())


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_guide_in_any_language_has_the_same_deal_and_notes(language):
    for game, guide in rulebook.guides(language).items():
        assert (guide.record, set(guide.notes)) == (GUIDES[game].record, set(GUIDES[game].notes))
        assert (guide == GUIDES[game]) == (guide.language == "en")
