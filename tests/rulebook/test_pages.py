import re
from html import escape

import pytest

import eldest
from eldest import rulebook
from eldest.engine.game import Game
from eldest.games import GAMES
from eldest.messages import LANGUAGES, Message
from eldest.rulebook.glossary import terms
from eldest.rulebook.rendering import as_markdown, as_page
from eldest.rulebook.templates import folders, has_page
from eldest.rulebook.worked import example

NAMES = [game.name for game in GAMES]
every_game = pytest.mark.parametrize("game", GAMES, ids=NAMES)

SECTIONS = [
    "The cards",
    "The deal",
    "The play",
    "Scoring",
    "An example score",
    "How to play it well",
    "Where it comes from",
    "Its relatives",
    "House rules",
    "Typing moves",
    "Words",
    "Sources",
    "Summary",
]


def section(game, title, **wishes):
    return rulebook.markdown(game, **wishes).split(f"\n## {title}\n")[1].split("\n## ")[0]


@every_game
def test_a_page_has_every_section_and_nothing_left_unexpanded(game):
    text = rulebook.markdown(game.name)
    assert text.startswith(f"# {game.title}\n")
    assert all(section(game.name, title).strip() for title in SECTIONS)
    assert not re.search(r"\[\[|\{\{|\{%|^%|<\w", text, re.MULTILINE)


@every_game
def test_a_page_lists_every_option_and_links_only_to_other_games(game):
    house_rules = section(game.name, "House rules")
    assert all(f"| `{name}` |" in house_rules for name in game.options)
    links = set(re.findall(r"\]\((.*?)\)", rulebook.markdown(game.name)))
    assert links <= {f"{name}.md" for name in NAMES if name != game.name}


@every_game
def test_every_move_that_a_page_shows_can_be_typed(game):
    widest = {"full_deal": True} if "full_deal" in game.options else {}
    deal = game.setup(options=widest).blank
    moves = re.findall(r"^\| (`.*?) \|", section(game.name, "Typing moves"), re.MULTILINE)
    assert [move for move in re.findall("`(.*?)`", " ".join(moves)) if deal.read(move) is None] == []


@every_game
def test_the_example_score_adds_up_to_the_engines(game):
    match = example(game)
    blocks = section(game.name, "An example score").replace("−", "-").split("\n| **")[1:]
    for side, block in zip(match.sides, blocks, strict=True):
        total, *items = (int(line.split("|")[-2].strip(" *") or 0) for line in block.strip().splitlines())
        assert total == sum(items) == match.results[0].change[side[0]]


@every_game
def test_the_browsers_page_explains_its_terms_and_has_no_inline_style(game):
    page = rulebook.page(game.name)
    assert set(re.findall('data-term="(.*?)"', page.html)) == set(page.terms) != set()
    assert "data-card" in page.html
    assert "style=" not in page.html
    assert "**" not in page.html


def test_the_glossaries_have_no_term_that_no_page_marks():
    marked = {key for game in GAMES for key in rulebook.page(game.name).terms}
    assert marked == {term.key for game in GAMES for term in terms(game, "en").values()}


@every_game
def test_the_browsers_page_calls_house_rules_by_their_titles(game):
    html = rulebook.page(game.name).html
    assert [name for name in game.options if f"<code>{name}" in html.split('"typing-moves"')[0]] == []
    assert all(escape(str(option.title_message), quote=False) in html for option in game.options.values())


TRANSLATED = [(game, code) for game in GAMES for code in LANGUAGES if code != "en" and has_page(game, code)]


def test_a_translated_page_has_the_sections_figures_and_moves_of_the_english():
    def outline(page):
        moves = re.findall(r"<td><code>(.*?)</code>", page.html)
        return page.html.count("<section"), re.findall('data-card="(.*?)"', page.html), moves

    for game, language in TRANSLATED:
        page = rulebook.page(game.name, language=language)
        assert (page.language, outline(page)) == (language, outline(rulebook.page(game.name))), game
        assert not re.search(r"\[\[|\{\{|\{%|^%|\*\*", page.html, re.MULTILINE), (game, language)
        assert 'data-section="summary"' in page.html


def test_a_page_that_a_language_lacks_is_whole_in_english_and_says_so():
    assert not (folders(eldest.new("peneech").game, "nl")[0] / "peneech.md").exists()
    assert rulebook.page("peneech", language="nl") == rulebook.page("peneech")
    notice, rest = rulebook.markdown("peneech", language="nl").split("\n\n", 1)
    assert (notice, rest) == (
        f"> {Message('rulebook-in-english').render('nl')}",
        rulebook.markdown("peneech"),
    )


def test_the_browsers_page_has_don_in_the_leagues_order():
    html = rulebook.page("don").html
    assert re.findall('data-card="(.*?)"', html)[:2] == ["AH", "KH"]
    assert "at this table" not in html


@pytest.mark.parametrize(
    ("game", "figure"),
    [
        ("don", "5♥ · 9♥ · A♥ · K♥"),
        ("phat", "9♥: 18 · 5♥: 10"),
        ("cinch", "6♥ · 5♥ · 5♦ · 4♥"),
        ("snoozer", "Joker: 15 · 9♥: 9 · 5♥: 5 · 3♥: 3"),
        ("manille", "10♥: 5 · A♥: 4"),
        ("peneech", "7♦ · A♦"),
        ("scarto", "Angel (20): 5 · Bagatto (1): 5 · Fool: 4"),
        ("scarto", "Jack of cups · Ace of cups · Two of cups"),
        ("ottocento", "Angel: 5 · World: 5 · Begato: 5 · Matto: 5"),
    ],
)
def test_the_figures_show_the_ranks_and_values_that_players_know(game, figure):
    assert figure in section(game, "The cards")


def test_pans_conditions_are_priced_by_the_engine():
    scoring = section("panguingue", "Scoring")
    assert "3♠ 3♥ 3♦ | 1 | 0 |" in scoring
    assert "5♠ 5♠ 5♠ | 4 | 2 |" in scoring
    assert "A♣ 2♣ 3♣ | 1 | 1 |" in scoring


def test_a_page_follows_the_tables_options_and_points_them_out():
    text = rulebook.markdown("don", options={"trump_order": "natural", "target": 61})
    assert "(highest first).** A♥ · K♥" in text
    assert "The first side to reach **61**" in text
    assert "Target: **61**, in place of 91." in text
    assert "at this table" not in rulebook.markdown("don")


def test_a_game_is_found_by_any_of_its_names():
    assert rulebook.markdown("Botifarra") == rulebook.markdown("butifarra")
    with pytest.raises(eldest.BadOption, match="no game called"):
        rulebook.markdown("../glossary")


def test_another_packages_game_gets_its_summary_as_text():
    setup = Game("mine", "Mine", eldest.new("malilla").game.deal, summary="Peg <b>fast</b>.").setup()
    assert "Peg <b>fast</b>." in as_markdown(setup)
    assert "Peg &lt;b&gt;fast" in as_page(setup).html


@every_game
def test_each_switch_that_a_table_may_throw_is_pointed_out(game):
    for name, option in game.options.items():
        if isinstance(option.default, bool):
            text = rulebook.markdown(game.name, options={name: not option.default})
            assert f"{'**not** apply' if option.default else 'applies'}: “{option.help}”" in text
