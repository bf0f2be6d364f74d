import sys

import pytest

import eldest
from eldest.bots import from_spec

MODULE = """
class Lowest:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, view):
        return min(view.legal_moves())

def seedless():
    return Lowest(0)

def nothing(seed):
    return None
"""


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(MODULE, encoding="utf-8")
    (tmp_path / "own_broken.py").write_text("1 / 0", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [path for path in sys.path if path])
    yield
    sys.modules.pop("own_bots", None)


def test_a_spec_sets_the_strong_bots_budget():
    assert from_spec("strong:iterations=500", 1).iterations == 500
    assert from_spec(" Strong : seconds = 0.1", 1).seconds == 0.1
    assert from_spec("strong", 1).seconds < 0.5


def test_a_factory_in_the_current_folder_is_called_with_the_seed(own_bots):
    assert from_spec("own_bots:Lowest", 7).seed == 7


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("", "no bot called"),
        ("strnog", "Did you mean 'strong'"),
        ("strnog:seconds=1", "Did you mean 'strong'"),
        ("strong:", "Write strong:iterations=500"),
        ("strong:second=1", "Did you mean 'seconds'"),
        ("strong:seconds=soon", "seconds must be a number"),
        ("strong:seconds=nan", "seconds must be a number"),
        ("strong:iterations=0", "iterations must be a whole number"),
        ("strong:iterations=5,seconds=1", "not both"),
        ("casual:seconds=1", "has no settings"),
        ("own_bots.py:Lowest", "write mybot:make"),
        ("own_bots:", "write mybot:make"),
        ("own_missing:make", "No module named 'own_missing'"),
        ("own_broken:make", "ZeroDivisionError"),
        ("own_bots:Lowets", "Did you mean 'Lowest'"),
        ("own_bots:seedless", "called with seed="),
        ("own_bots:nothing", "no choose"),
    ],
)
def test_a_bad_spec_is_refused_with_its_cause(own_bots, spec, message):
    with pytest.raises(eldest.BadOption, match=message):
        from_spec(spec, 1)
