import pytest

from eldest.events.pasting import read_entrants

PAIRS = ["Núria & Pep", "Ann & D'Arcy", "Jef & Zoë"]


@pytest.mark.parametrize(
    "text",
    [
        "Núria & Pep\nAnn & D'Arcy\nJef & Zoë",
        "\ufeffNu\u0301ria\u00a0&  Pep \r\n\r\n\u200eAnn & D'Arcy\rJef & Zoë\r\n",
        "Núria & Pep, Ann & D'Arcy, Jef & Zoë",
        "Núria\tPep\nAnn\tD'Arcy\n\t\nJef\tZoë\t",
        "1\tNúria\tPep\t600 12 34 56\tsí\n2\tAnn\tD'Arcy\tann@example.org\tno\n3\tJef\tZoë\t\t",
        "Festa major;;\n\nNº;Jugador 1;Jugador 2;Poble\n1;Núria;Pep;Olot\n2;Ann;D'Arcy;Vic\n3;Jef;Zoë;Gent",
        'sep=,\n"Team","Captain\'s phone"\n"Núria & Pep",1\n"Ann & D\'Arcy",2\n"Jef & Zoë",3',
        '```\n"Núria &\nPep"\t1\nAnn & D\'Arcy\t2\nJef & Zoë\t3\n```',
        "Parelles\nNúria & Pep\nAnn & D'Arcy\nJef & Zoë",
        "Who is coming on Friday?\n1. Núria & Pep\n2) Ann & D'Arcy\n3.- Jef & Zoë\n4.",
        "Friday:\n- Núria & Pep\n• Ann & D'Arcy\n3️⃣ Jef & Zoë",
        "[25/12/26, 14:03:11] Pep: Núria & Pep\n25/12/2026, 2:05 pm - +44 7700 900: Ann & D'Arcy\n"
        "[14:09, 25/12/2026] Jef: Jef & Zoë",
        "| Player | Partner |\n|---|---|\n| Núria | Pep |\n| Ann | D'Arcy |\n| Jef | Zoë |",
    ],
)
def test_a_list_gives_the_same_entrants_however_it_was_kept(text):
    assert read_entrants(text).names == PAIRS


@pytest.mark.parametrize(
    "names",
    [
        ["Team 1", "Team 2"],
        ["Pair A", "Pair B", "Pair C"],
        ["007", "=1+1", "4 Asos", "1-2"],
        ["Lion, Red", "Swan", "Bull"],
    ],
)
def test_names_that_look_like_something_else_are_kept(names):
    assert read_entrants("\n".join(names)).names == names


def test_what_was_left_out_is_told():
    pasted = read_entrants("Friday\nName\tSurname\tPartner\nAnn\tLee\tBo\nCy\tFox\tDi")
    assert (pasted.names, pasted.skipped) == (
        ["Ann Lee & Bo", "Cy Fox & Di"],
        ["Friday", "Name Surname Partner"],
    )
