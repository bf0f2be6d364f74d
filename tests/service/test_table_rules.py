"""Rules of a table that are quicker to state without a server."""

import sys

import pytest

from eldest.service.opened import Opened
from eldest.service.refusals import Conflict, Forbidden
from eldest.service.tables import origin, play
from eldest.service.tables.duties import next_duty
from eldest.service.tables.state import state_json
from eldest.service.tables.table import Table


def seated(game, timer=None, hints=False, **options):
    """Four people, whose keys are their seats' numbers."""
    settings = origin.from_settings(game, 4, options, None, seed="7")
    table = Table(settings | origin.conduct(timer=timer, hints=hints))
    for seat in range(4):
        table.apply({"do": "sit", "seat": seat, "name": f"P{seat}", "key": str(seat), "at": 0})
    return table


def move(table, at=0):
    entry = play.move(table, str(table.turn), table.version, str(table.match.legal_moves()[0]))
    table.apply(entry | {"at": at})


def test_a_table_stored_in_the_first_format_still_has_the_same_cards():
    header = {
        "format": 1,
        "game": "oh-hell",
        "players": 3,
        "options": {"tricks": 10, "rounds": 1},
        "scores": None,
        "seed": "f" * 64,
    }
    table = Table(header | {"hold": False, "timer": None, "hints": False})
    for entry in [
        {"do": "sit", "seat": 0, "name": "Ann", "key": "a"},
        {"do": "seat_bot", "seat": 1, "bot": "casual"},
        {"do": "seat_bot", "seat": 2, "bot": "casual"},
        {"do": "move", "move": "bid 1", "bot": True},
    ]:
        table.apply(entry | {"at": 0})
    assert (table.turn, " ".join(map(str, table.match.view(0).hand))) == (0, "AS 3S 7H 5H 4H 3H 5C 3C AD 7D")


def test_between_people_a_take_back_never_reaches_past_a_card_that_was_drawn():
    table = seated("cinch")
    while not table.steps or not table.steps[-1].revealed:
        move(table)
    choosers = {step.chosen_by for step in table.steps} - {None}
    assert choosers
    for seat in choosers:
        with pytest.raises(Conflict, match="Cards have been seen"):
            play.take_back(table, str(seat), table.version)


def test_a_stand_in_cannot_agree_to_a_take_back():
    table = seated("oh-hell")
    mover = table.turn
    move(table)
    assert play.can_take_back(table, mover)
    table.apply({"do": "stand_in", "seat": (mover + 2) % 4, "at": 0})
    with pytest.raises(Conflict, match="not at the table"):
        play.take_back(table, str(mover), table.version)


def test_a_request_to_take_back_holds_the_timer_and_lapses():
    table = seated("oh-hell", timer=10)
    mover = table.turn
    move(table, at=100)
    assert next_duty(table, server_started=0).due == 110
    table.apply(play.take_back(table, str(mover), table.version) | {"at": 105})
    lapse = next_duty(table, server_started=0)
    assert lapse.due == 135
    table.apply(lapse.entry | {"at": 135})
    assert (table.take_back, next_duty(table, server_started=0).due) == (None, 145)


def test_the_timer_allows_for_reading_the_score_and_for_the_servers_being_down():
    table = seated("don", timer=10)
    while table.match.deal_number == 1:
        move(table, at=100)
    assert next_duty(table, server_started=0).due == 125
    assert next_duty(table, server_started=5000).due == 5010


def test_a_hint_is_only_for_the_seat_to_move_at_a_table_that_allows_it():
    strict, easy = seated("don"), seated("don", hints=True)
    assert play.view_for_hint(easy, str(easy.turn)).seat == easy.turn
    with pytest.raises(Forbidden, match="Hints are off"):
        play.view_for_hint(strict, str(strict.turn))
    with pytest.raises(Forbidden, match="turn"):
        play.view_for_hint(easy, str((easy.turn + 1) % 4))


def test_a_move_costs_the_same_in_the_hundredth_deal_as_in_the_second():
    table = seated("don", target=100_000)
    opened = Opened("id", table, 0)

    def calls_and_bytes_of_a_deal():
        deal, calls, sent = table.match.deal_number, [], 0
        sys.setprofile(lambda *event: calls.append(None))
        try:
            while table.match.deal_number == deal:
                move(table)
                sent += len(state_json(opened, 0, None, None, 0))
        finally:
            sys.setprofile(None)
        return len(calls), sent

    calls_and_bytes_of_a_deal()  # The first also loads the catalogues.
    second = calls_and_bytes_of_a_deal()
    while table.match.deal_number < 100:
        table.apply({"do": "move", "move": str(table.match.legal_moves()[0]), "at": 0})
    assert calls_and_bytes_of_a_deal() == pytest.approx(second, rel=0.25)
