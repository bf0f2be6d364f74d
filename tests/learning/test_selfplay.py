import json

import pyarrow.parquet as pq
import pytest

import eldest
from eldest import learning
from eldest.cli.app import run


def selfplay(path, *more):
    return run(
        ["selfplay", "cinch", "casual", "random", "--deals", "3", "--seed", "1", "--out", str(path), *more]
    )


def test_the_rows_replay_the_deals_with_their_observations_and_returns(tmp_path):
    assert selfplay(tmp_path / "a.parquet", "--jobs", "1") == 0
    table, numbers = pq.read_table(tmp_path / "a.parquet"), learning.encoding("cinch")
    assert json.loads(table.schema.metadata[b"eldest"])["actions"] == list(numbers.actions)
    rows = [row for row in table.to_pylist() if row["deal"] == 2]
    match = eldest.load(rows[0]["record"])
    change = match.results[0].change
    for _ in rows:
        match.undo()
    for row in rows:
        view = match.view(row["seat"])
        assert (row["observation"], row["legal_actions"]) == (
            numbers.observe(view).tolist(),
            numbers.legal_actions(view),
        )
        assert (row["bot"], row["change"]) == (("casual", "random")[row["seat"] % 2], change[row["seat"]])
        match.play(numbers.actions[row["action"]])


@pytest.mark.slow
def test_a_seed_gives_the_same_rows_for_any_number_of_jobs(tmp_path):
    for jobs in "12":
        assert selfplay(tmp_path / jobs, "--jobs", jobs, "--no-observations") == 0
    assert pq.read_table(tmp_path / "1").equals(pq.read_table(tmp_path / "2"))


def test_a_file_is_never_overwritten(tmp_path, capsys):
    (tmp_path / "mine").write_text("mine")
    assert selfplay(tmp_path / "mine") == 1
    assert ("already exists" in capsys.readouterr().err, (tmp_path / "mine").read_text()) == (True, "mine")
