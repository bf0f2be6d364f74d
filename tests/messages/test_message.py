import copy
import json
import pickle
import re
import subprocess
import sys

import pytest

from eldest import EldestError, IllegalMove
from eldest.engine.packs import FRENCH, SPANISH
from eldest.messages import PSEUDO, Listing, Message, page_catalogue, said, sentences

TEN = FRENCH.cards[FRENCH.code("TH")]
NESTED = Message("common-did-you-mean", word=Listing([TEN.message, "Ann", 12000], "or"))


def test_a_message_is_english_as_a_string():
    assert str(NESTED) == f"{NESTED}" == "Did you mean 10♥, Ann or 12000?"


def test_english_lists_have_no_comma_before_their_last_item():
    assert [str(Listing("abc"[:size])) for size in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert str(Listing("abc", ", ")) == "a, b, c"


def test_lists_and_numbers_follow_the_language():
    assert Listing([1, 2, 12000]).render("nl") == "1, 2 en 12.000"


def test_a_message_survives_json_pickle_and_copying():
    stored = json.loads(json.dumps(NESTED.to_dict()))
    copies = [Message.from_dict(stored), pickle.loads(pickle.dumps(NESTED)), copy.deepcopy(NESTED)]
    assert {*copies} == {NESTED}
    assert Message("common-did-you-mean", word="x") != NESTED


def test_an_argument_may_be_called_id():
    assert Message("common-language", id="x").arguments == {"id": "x"}


@pytest.mark.parametrize("text", ["{ $word }", "<b>", "a\nb", "\ud800"])
def test_a_users_text_stays_text(text):
    assert str(Message("common-did-you-mean", word=text)) == f"Did you mean {text}?"


def test_what_is_too_long_for_fluent_is_cut_and_not_lost():
    assert str(Message("common-did-you-mean", word="x" * 9000)).endswith("xx…?")
    assert str(Message("common-number", number=10**40)) == str(10**40)


def test_a_nested_message_gives_its_forms_to_the_outer_one():
    assert SPANISH.cards[SPANISH.code("KC")].message.attributes()["the"] == "the 12 of cups"


def test_json_has_the_english_with_the_message_beside_it():
    assert said("detail", NESTED) == {"detail": str(NESTED), "detail_message": NESTED.to_dict()}
    assert said("detail", "Ann") == {"detail": "Ann", "detail_message": None}


def test_sentences_leave_out_what_is_missing():
    assert sentences(None, NESTED, "") is NESTED
    assert str(sentences("No.", NESTED)) == f"No. {NESTED}"


def test_an_error_keeps_its_message_even_from_another_process():
    error = pickle.loads(pickle.dumps(IllegalMove(NESTED)))
    assert (error.message, str(error), error.args) == (NESTED, str(NESTED), (str(NESTED),))
    assert EldestError("plain").message == "plain"


def test_the_pseudo_locale_has_no_plain_letter_but_in_users_text():
    assert re.findall("[A-Za-z]+", NESTED.render(PSEUDO)) == ["Ann"]


def test_the_page_gets_one_catalogue_with_each_message_once():
    def ids(language):
        return re.findall(r"^([\w-]+) =", page_catalogue(language), re.MULTILINE)

    english = ids("en")
    assert "card-name" in english
    assert sorted(set(english)) == sorted(id for id in ids("fr") if id in set(english))


def test_an_unknown_language_is_refused():
    with pytest.raises(LookupError, match="en, ca, es, fr, it, nl"):
        NESTED.render("de")


def test_importing_eldest_does_not_import_fluent():
    code = "import sys, eldest; print([name for name in ('babel', 'fluent') if name in sys.modules])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
