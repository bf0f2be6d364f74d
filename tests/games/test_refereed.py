"""Matches on which two other implementations of the rules agree, replayed move for move."""

import gzip
import json
from pathlib import Path

import pytest

import eldest
from tests.games.support import some

FILES = sorted(Path(__file__).parent.glob("refereed*.jsonl.gz"))
CASES = [json.loads(line) for file in FILES for line in gzip.decompress(file.read_bytes()).splitlines()]


def record(case, deals):
    """The case up to the start of deal number `deals`."""
    lines = [f"{key} = {json.dumps(case[key])}" for key in ("game", "players", "scores")] + ["[options]"]
    lines += [f"{key} = {json.dumps(value)}" for key, value in case["options"].items()]
    for number, deal in enumerate(case["deals"][:deals], 1):
        lines += ["[[deal]]", *(f"{key} = {json.dumps(deal[key])}" for key in ("dealer", "hands", "stock"))]
        lines.append(f"moves = {json.dumps([step['move'] for step in deal['steps'] if number < deals])}")
    return "\n".join(lines)


@pytest.mark.parametrize("game", [game.name for game in eldest.catalog()])
def test_turns_legal_moves_and_scores_agree(game):
    for case in some(case for case in CASES if case["game"] == game):
        scores = case["scores"]
        for number, deal in enumerate(case["deals"], 1):
            match = eldest.load(record(case, number))
            for step in deal["steps"]:
                assert match.turn == step["turn"]
                assert sorted(map(str, match.legal_moves())) == sorted(step["legal"].split("|"))
                match.play(step["move"])
                scores = step.get("scores", scores)
                assert list(match.scores) == scores
        assert list(match.winners) == case["winners"]
