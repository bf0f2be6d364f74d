"""The table fits small screens."""

import pytest

from tests.web.driver import arranged, sit_down

# Each part that lies off the screen, and each pair that overlaps.
_FAULTS = """() => {
  const boxes = selector => [...document.querySelectorAll(selector)]
    .filter(part => part.checkVisibility())
    .map(part => [part.ariaLabel ?? part.textContent, part.getBoundingClientRect()]);
  const parts = boxes(".plate, .decision, .tool, .side, .fact, .cribbage");
  const off = ([, box]) => box.left < 0 || box.top < 0 || box.right > innerWidth + 1 || box.top + 36 > innerHeight;
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return [
    ...[...parts, ...boxes(".hand .card")].filter(off).map(([name]) => name),
    ...parts.flatMap(([a, one], at) =>
      parts.slice(0, at).filter(([, other]) => meet(one, other)).map(([b]) => a + " / " + b)),
  ];
}"""

SIZES = [(360, 740), (360, 600), (740, 360), (1280, 800)]


@pytest.fixture
def phone(same_phone):
    return same_phone


@pytest.mark.parametrize(
    ("game", "players", "dealer"), [("phat", 4, 3), ("auction-manille-3", 7, 6), ("scarto", 3, 0)]
)
def test_nothing_overlaps_or_leaves_the_screen_and_every_card_can_be_reached(
    phone, server, fits, game, players, dealer
):
    sitter = sit_down(phone, server, game, players, record=arranged(game, players, dealer))
    sitter.wait()
    for width, height in SIZES:
        phone.set_viewport_size({"width": width, "height": height})
        shape = "upright" if width < height else "sideways" if width < 900 else "roomy"
        sitter.expect(".felt").to_have_attribute("data-shape", shape)
        phone.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))"
        )
        fits(phone)
        assert phone.evaluate(_FAULTS) == [], (width, height)
        assert sitter.reachable(".hand .card") == len(sitter.cards()), (width, height)
