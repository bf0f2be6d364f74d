"""What must hold at every position of every game."""

import copy
import json
import pickle
import random
from collections import Counter
from collections.abc import Iterator

import eldest
from eldest.engine.deal import NOBODY, Deal
from eldest.engine.errors import IllegalMove
from eldest.engine.events import Gave, Received
from eldest.engine.game import Setup
from eldest.engine.history import replay
from eldest.engine.match import Match, deals_of, new_match, position
from eldest.engine.rng import Rng

CLOSE_LOOKS = 3
"""About how many positions in each match get the slow checks."""
LONGEST_DEAL = 5000


def snapshot(match: Match) -> object:
    return match.record(), match.turn, match.scores, match.winners, match.view(match.turn).to_dict()


def check_cards_are_conserved(match: Match) -> None:
    deal, moves = position(match), deals_of(match)[-1]
    assert sorted(deal.deck) == list(deal.pack.deck), "the deck is not the pack"
    hands = [deal.hand(seat) for seat in range(match.players)]
    assert not Counter(card for hand in hands for card in hand) - Counter(deal.pack.deck), (
        "a card is held twice"
    )
    log = replay(deal.setup.new_deal(), *moves, True).log
    assert log is not None
    events = log.seen_by(None, everything=True)
    slots = [slot for event in events if isinstance(event, Received) for slot in event.slots]
    assert len(slots) == len(set(slots)), "a card was dealt twice"
    for seat, hand in enumerate(hands):
        got = [card for e in events if isinstance(e, Received) and e.seat == seat for card in e.cards]
        gave = [e.card for e in events if isinstance(e, Gave) and e.seat == seat]
        # A hand that its owner has not yet picked up has no events.
        assert not got or sorted(got) == sorted(hand + gave), f"seat {seat}'s cards do not add up"


def check_other_moves_are_refused(match: Match) -> None:
    before, legal = snapshot(match), match.legal_moves()
    assert len(set(legal)) == len(legal), "a legal move is listed twice"
    for move in legal[:60]:
        assert match.check(str(move).lower()) == move, f"{move} does not read back"
    for text in {str(move) for move in position(match).setup.vocabulary.moves}.difference(legal) | {"", "zz"}:
        try:
            match.play(text)
        except IllegalMove as refusal:
            reason = str(refusal)
        else:
            raise AssertionError(f"{text!r} was accepted, but is not among the legal moves")
        assert reason.endswith((".", "?")), f"{text!r} is refused with no sentence: {reason!r}"
    assert snapshot(match) == before, "a refused move changed the match"


def _twins(match: Match) -> Iterator[Match]:
    yield match.copy()
    yield copy.deepcopy(match)
    yield pickle.loads(pickle.dumps(match))
    yield eldest.load(match.record())


def check_round_trips(match: Match, rng: random.Random) -> None:
    before, move = snapshot(match), rng.choice(match.legal_moves())
    twins = list(_twins(match))
    assert all(snapshot(twin) == before for twin in twins), "a copy, pickle or record differs"
    match.play(move)
    after = snapshot(match)
    for twin in twins[:3]:
        twin.play(move)
        assert snapshot(twin) == after, "a copy goes on differently"
    assert match.undo() == move
    assert snapshot(match) == before, "undo did not restore the match"


def _state(deal: Deal) -> object:
    return deal.turn, list(deal.scores), deal.winners, deal.carry, deal.legal_moves().to_list(), deal.facts()


def check_playouts(match: Match, seed: int) -> None:
    """`copy_from` must overwrite all of a used deal, and a playout must make only legal moves."""
    setup, rng = position(match).setup, Rng(seed)
    used = position(new_match(setup, seed + 1))
    used.play_out(rng)
    used.copy_from(position(match))
    true = replay(setup.new_deal(), *deals_of(match)[-1])
    at_once = position(match)
    at_once.play_out(Rng(seed))
    rng = Rng(seed)
    while true.turn != NOBODY:
        move = used.random_move(rng)
        assert true.allows(move), "a playout made an illegal move"
        used.apply(move)
        true.apply(move)
        assert used.turn == true.turn, "copy_from leaves something out"
    assert _state(used) == _state(true), "copy_from leaves something out"
    assert _state(at_once) == _state(true), "a playout differs from its moves made one by one"


def check_look_alikes(match: Match, seat: int | None, seed: int) -> None:
    """A sample is a deal that looks alike, so nothing that comes from the view may tell the two apart."""
    view = match.view(seat)
    alike = view.sample(seed)
    other = alike.view(seat)
    assert json.loads(json.dumps(view.to_dict())) == view.to_dict(), "a view is not plain JSON"
    assert other.to_dict() == view.to_dict(), "a view shows something hidden"
    assert other.key() == view.key()
    assert other.refusals() == view.refusals()
    assert other.sample(1).record() == pickle.loads(pickle.dumps(view)).sample(1).record()
    assert alike.record(finished=True) == match.record(finished=True), "a sample changed the finished deals"
    assert eldest.load(alike.record()).record() == alike.record(), "a sample's history is illegal"
    if seat is not None and seat == match.turn:
        for name, effort in (("random", None), ("casual", None), ("instinct", None), ("strong", 8)):
            mine, theirs = (eldest.bot(name, seed=seed, iterations=effort).choose(v) for v in (view, other))
            assert mine == theirs, f"{name} tells look-alike deals apart"
            assert mine in view.legal_moves(), f"{name} chose an illegal move"


def check_results(match: Match) -> None:
    rules = position(match)
    least, most = rules.score_range()
    assert len(deals_of(match)[0][1]) <= rules.most_moves(), "a deal is longer than most_moves() says"
    assert all(least <= change <= most for change in match.results[0].change), (
        "a score is outside score_range()"
    )
    for result in match.results:
        for seat, change in enumerate(result.change):
            assert sum(item.points for item in result.items if seat in item.seats) == change, (
                "items do not add up"
            )
    assert not match.is_over or match.results[-1].scores == match.scores
    assert bool(match.winners) == match.is_over


def check_match(setup: Setup, seed: int, opening: list[int], rng: random.Random) -> None:
    """Play a deal and the start of the next: first the `opening`, as places among the legal moves."""
    match = new_match(setup, seed)
    dry_run = position(match).play_out(Rng(seed))
    for made in range(LONGEST_DEAL):
        if match.is_over:
            break
        legal = match.legal_moves()
        assert legal, "there is no legal move"
        if match.deal_number > 1 or rng.random() < CLOSE_LOOKS / dry_run:
            check_cards_are_conserved(match)
            check_other_moves_are_refused(match)
            check_round_trips(match, rng)
            check_playouts(match, seed)
            for seat in {match.turn, rng.choice([None, *range(match.players)])}:
                check_look_alikes(match, seat, seed + made)
        if match.deal_number > 1:
            break
        match.play(legal[opening[made] % len(legal)] if made < len(opening) else rng.choice(legal))
    else:
        raise AssertionError(f"a deal did not end in {LONGEST_DEAL} moves")
    check_results(match)
    finished = snapshot(match)
    assert snapshot(eldest.load(match.record())) == finished
    match.play(match.undo())
    assert snapshot(match) == finished, "undo dealt again"
