"""The card art, drawn in Chromium under a strict content security policy."""

from importlib.resources import files
from urllib.parse import urlsplit

import pytest

from eldest.messages import page_catalogue

pytestmark = pytest.mark.browser


def plain(ranks, suits):
    return [rank + suit for suit in suits for rank in ranks]


def trumps(low, high):
    return [f"T{number}" for number in range(low, high + 1)]


UNNUMBERED = ["Angel", "World", "Sun", "Moon", "Moor", "Begato", "Matto"]
PACKS = {
    "french": ([*plain("A23456789TJQK", "SHDC"), "Joker"], "SHDC"),
    "spanish": (plain("A23456789JNK", "SBCD"), "SBCD"),
    "piedmontese": ([*plain("A23456789TJNQK", "SBCD"), *trumps(1, 21), "Fool"], "SBCDT"),
    "bolognese": ([*plain("A6789TJNQK", "SBCD"), *trumps(5, 16), *UNNUMBERED], "SBCDT"),
}

DRAW = """async ([name, cards, suits]) => {
  const pack = await (await import("/cards/index.js")).loadPack(name);
  const css = await (await fetch("/cards/cards.css")).text();
  const describe = (label, svg) => {
    document.body.replaceChildren(svg);
    const [ink, card] = [svg.getBBox(), svg.viewBox.baseVal];
    const classes = [...svg.querySelectorAll("[class]")].flatMap((part) => [...part.classList]);
    return {
      label,
      markup: svg.outerHTML,
      size: Math.max(ink.width / card.width, ink.height / card.height),
      unstyled: [...new Set(classes)].filter((each) => !css.includes(`.${each} `)),
    };
  };
  return [
    ...cards.map((card) => describe(card, pack.face(card))),
    ...[...suits].map((suit) => describe(suit, pack.suit(suit))),
    describe("back", pack.back()),
  ];
}"""


@pytest.fixture
def page(desktop):
    def serve(route):
        name = urlsplit(route.request.url).path.lstrip("/")
        if name.startswith("messages/"):
            route.fulfill(body=page_catalogue(name.removeprefix("messages/").removesuffix(".ftl")))
        elif name:
            route.fulfill(path=files("eldest") / "web" / name)
        else:
            policy = {"Content-Security-Policy": "default-src 'self'"}
            route.fulfill(content_type="text/html", body="<!doctype html><body>", headers=policy)

    desktop.route("**/*", serve)
    desktop.goto("http://localhost/")
    return desktop


def test_every_card_of_every_pack_has_a_whole_picture_of_its_own(page):
    for name, (cards, suits) in PACKS.items():
        drawings = page.evaluate(DRAW, [name, cards, suits])
        assert len({drawing["markup"] for drawing in drawings}) == len(cards) + len(suits) + 1, name
        for drawing in drawings:
            where = name, drawing["label"]
            flaws = ("NaN", "undefined", "parsererror", "style", " id=")
            assert not [flaw for flaw in flaws if flaw in drawing["markup"]], where
            assert not drawing["unstyled"], where
            # The box of a slanting shape is a little larger than the shape.
            assert 0.5 < drawing["size"] < (1.1 if drawing["label"] in cards else 1.5), where


def test_an_unknown_pack_card_or_suit_is_refused_by_name(page):
    refusals = page.evaluate("""async () => {
      const { loadPack } = await import("/cards/index.js");
      const pack = await loadPack("spanish");
      const asks = [async () => loadPack("swiss"), async () => pack.face("QS"), async () => pack.suit("H")];
      return Promise.all(asks.map((ask) => ask().catch((error) => error.message)));
    }""")
    assert refusals[0].startswith('No pack is called "swiss".')
    assert refusals[1:] == ['This pack has no card "QS".', 'This pack has no suit "H".']


@pytest.mark.slow
@pytest.mark.parametrize(("language", "letters"), [("en", "KQJ"), ("fr", "RDV"), ("nl", "HVB")])
def test_the_courts_are_printed_with_the_readers_letters(page, language, letters):
    page.evaluate("code => localStorage.setItem('eldest.v1.language', JSON.stringify(code))", language)
    printed = page.evaluate("""async () => {
      const pack = await (await import("/cards/index.js")).loadPack("french");
      const { numeral } = await import("/cards/numerals.js");
      const stroke = (letter) => /d="[^"]+"/.exec(numeral(letter))[0];
      const letters = (card) => [..."KQJRDVHB"].filter((one) => pack.face(card).outerHTML.includes(stroke(one)));
      return ["KS", "QS", "JS"].flatMap(letters).join("");
    }""")
    assert printed == letters
