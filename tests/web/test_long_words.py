"""Each kind of decision still fits a phone in a language whose words are a third longer."""

import re

import pytest

from tests.web.driver import played_until, sit_down
from tests.web.sight import SIZES, hidden, resize

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def phone(_lasting_phone):
    def lengthen(route):
        route.fulfill(body=re.sub("[áéíóú]", r"\g<0>\g<0>", route.fetch().text()))

    page, faults = _lasting_phone
    page.add_init_script("""if (location.host) localStorage.setItem("eldest.v1.language", '"el-XA"')""")
    page.route("**/messages/el-XA.ftl", lengthen)
    yield page
    assert not faults


@pytest.mark.parametrize(
    ("game", "players", "move"),
    [
        ("pidro", 4, "trump "),
        ("cinch", 4, "discard "),
        ("butifarra", 4, "double"),
        ("manille-parlee", 4, "ask "),
        ("auction-manille-1", 3, "draw "),
        ("peneech", 2, "redeal"),
        ("ottocento", 4, " busso"),
        ("panguingue", 4, "meld "),
    ],
)
def test_nothing_is_covered_or_cut_short(phone, server, game, players, move):
    def offers(view):
        return len(view.legal_moves()) > 1 and any(move in str(legal) for legal in view.legal_moves())

    sitter = sit_down(phone, server, game, players, record=played_until(game, players, offers, bot="random"))
    sitter.wait()
    faults = {}
    for size, (width, height) in SIZES.items():
        resize(phone, width, height)
        faults |= {size: found} if (found := hidden(phone)) else {}
    assert faults == {}
