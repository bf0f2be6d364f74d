import re

from eldest.records import check


def test_the_manuals_record_is_sound_and_its_revoke_reads_as_printed(pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "records.md").read_text(encoding="utf-8")
    record, message = (re.search(f"```{kind}\n(.*?)```", page, re.DOTALL)[1] for kind in ("toml", "text"))
    assert check(record)["ok"]
    assert check(record.replace("3H 8C", "3H TD"))["fault"]["message"] == " ".join(message.split())
