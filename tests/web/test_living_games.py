"""The games as they are played today, at a phone's table."""

import itertools

import pytest

import eldest
from tests.web.driver import arranged, played_until, sit_down
from tests.web.sight import hidden

pytestmark = pytest.mark.slow


@pytest.fixture
def phone(same_phone):
    same_phone.set_viewport_size({"width": 320, "height": 568})
    return same_phone


def with_a_suit_each(game, ranks, suits, dealer):
    hands = [" ".join(rank + suit for rank in ranks) for suit in suits]
    return f'game = "{game}"\n[[deal]]\ndealer = {dealer}\nhands = {hands}\n'


def before_the_last_trick(match):
    while len(match.view(match.turn).hand) > 1:
        match.play(match.legal_moves()[-1])
    return match


def watch(page, selector):
    """Returns a function that gives every text that the element has had since."""
    page.eval_on_selector(
        selector,
        """part => {
          window.had = [];
          const note = change => had.push(...[...change.addedNodes].map(node => node.textContent));
          new MutationObserver(changes => changes.forEach(note)).observe(part, {childList: true});
        }""",
    )
    return lambda: page.evaluate("had")


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("manillen", {"deals": 2}),
        ("malilla", {"deals": 1}),
        ("louisiana-pedro", {"target": 7}),
        ("pidro", {"target": 7}),
        ("irish-don", {"target": 30}),
    ],
)
def test_a_short_match_is_played_to_its_end(phone, server, game, options):
    sitter = sit_down(phone, server, game, options=options)
    sitter.wait()
    assert hidden(phone) == []
    sitter.play_match()
    state = sitter.player.state()
    assert state["over"]
    sitter.expect("dialog .totals .won th").to_have_text(
        "You and Cora" if 0 in state["winners"] else "Bert and Dino"
    )
    sitter.expect(".side-score").to_have_text([str(score).replace("-", "−") for score in state["scores"][:2]])


def test_manillen_is_doubled_in_its_own_words_and_counts_its_deals(phone, server):
    record = arranged("manillen", dealer=3, moves=["trump H"], deals=12)
    sitter = sit_down(phone, server, "manillen", record=record)
    assert sitter.wait() == "double"
    sitter.expect(".goal").to_have_text(["Deal 1 of 12", "Boom, to 101"])
    sitter.expect('[data-move="double"]').to_contain_text("Meegaan")
    assert hidden(phone) == []
    phone.click('[data-move="double"]')
    sitter.wait()
    sitter.button("This deal").click()
    sitter.expect("dialog .transcript").to_contain_text("YouMeegaan!")


def test_a_level_match_is_shown_as_a_draw(phone, server):
    for seed in itertools.count():
        match = before_the_last_trick(eldest.new("manillen", seed=seed, deals=1))
        record = match.record()
        while not match.is_over:
            match.play(match.legal_moves()[0])
        if len(match.winners) == 4:
            break
    sitter = sit_down(phone, server, "manillen", record=record)
    assert sitter.play_deal() == "nothing"
    sitter.expect("dialog h2").to_have_text("The match is drawn")
    sitter.expect("dialog :is(.trophy, .won)").to_have_count(0)


def test_malillas_turn_up_is_seen_to_score(phone, server):
    record = with_a_suit_each("malilla", "234567AJNK", "SBCD", dealer=3)
    sitter = sit_down(phone, server, "malilla", record=record)
    sitter.wait()
    sitter.expect(".turn-up [data-card]").to_have_attribute("data-card", "KD")
    prompts = watch(phone, ".prompt")
    sitter.play_card()
    sitter.wait()
    assert any(prompt.startswith("+3 12") and "urn" in prompt for prompt in prompts())
    sitter.expect(".side-score").to_have_text(["0", "3"])


def test_taking_every_trick_in_malilla_is_a_capote(phone, server):
    match = before_the_last_trick(eldest.load(with_a_suit_each("malilla", "KNJA765432", "DSBC", dealer=0)))
    sitter = sit_down(phone, server, "malilla", record=match.record())
    sitter.play_deal()
    sitter.expect("dialog .feat").to_have_text("Capote!")


def test_irish_don_names_the_big_don_as_it_falls_and_a_bonk_at_the_end(phone, server):
    match = eldest.load(with_a_suit_each("irish-don", "23456789TJQKA", "SHDC", dealer=3))
    for rank in "2345678TJQK":
        for suit in "SHDC":
            match.play(rank + suit)
    sitter = sit_down(phone, server, "irish-don", record=match.record())
    sitter.wait()
    prompts = watch(phone, ".prompt")
    sitter.play_card("9S")
    sitter.play_deal()
    assert any(prompt.endswith("Big Don") for prompt in prompts())
    sitter.expect("dialog .feat").to_have_text("Bonk!")


def test_a_fold_in_pidro_is_said_and_stays_on_the_plate(phone, server):
    def just_folded(view):
        return view.phase == "play" and sum(view.facts["folded"]) == 1 and len(view.legal_moves()) > 1

    sitter = sit_down(phone, server, "pidro", record=played_until("pidro", 4, just_folded))
    sitter.wait()
    folded = sitter.view()["table"]["folded"].index(True)
    sitter.expect(".seat.out").to_have_attribute("data-seat", str(folded))
    sitter.expect(".seat.out .tally").to_have_text("folded")
    sitter.button("This deal").click()
    sitter.expect("dialog").to_contain_text(f"{['You', 'Bert', 'Cora', 'Dino'][folded]}Fold")
