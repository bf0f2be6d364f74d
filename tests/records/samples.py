"""Records for the tests of the reader."""

from pathlib import Path

FIXTURES = Path(__file__).parent / "fixtures"

DON = """\
format = 1
game = "don"
players = 4
scores = [20, 60, 20, 60]
names = ["Zoë", "Bob", "Cat", "Dan"]

[options]
target = 121

[[deal]]
dealer = 1
hands = [
  "KC 4H 9S KH QD 6H 5H 9H AS",
  "4D JH 5S 7S JD 3H TS 8S 7H",
  "2H QC 2S 8C AH 2C TD 2D JC",
  "4S 5C 7D 9C KS QH 6D 6C 3D",
]
stock = "AC 9D QS 6S JS 7C TC 4C TH KD 5D 3S AD 8H 3C 8D"
moves = [
  "2C", "5C", "KC", "5S",
  "9C", "4H", "3H", "8C",
]
"""


def fixture(game):
    return (FIXTURES / f"format-1-{game}.toml").read_text(encoding="utf-8")


def edited(text, old, new):
    assert old in text
    return text.replace(old, new, 1)
