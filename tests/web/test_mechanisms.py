"""What every page shares: one tap is one move, requests see themselves through, and Back closes a dialog."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

BENCH = """async () => {
  const {h, fill} = await import("/shared/dom.js");
  Object.assign(window, await import("/shared/requests.js"), await import("/shared/dialog.js"), {h, fill, done: []});
  window.button = (name, then, props) =>
    h("button.button", {...props, onclick: () => { done.push(name); then?.(); }}, name);
  fill(document.body);
}"""


@pytest.fixture
def bench(new_page, server):
    """An empty page, on which any second tap counts as quick however slow the machine is."""
    page = new_page("phone", doubleTapMs=60_000)
    page.goto(f"{server.url}/rules/")
    page.goto(server.url)
    page.wait_for_selector(".game")
    page.evaluate(BENCH)
    return page


def tap_twice(page, name):
    box = page.get_by_text(name, exact=True).bounding_box()
    for slip in (0, 4):
        page.touchscreen.tap(box["x"] + box["width"] / 2 + slip, box["y"] + box["height"] / 2)


def test_a_second_tap_does_nothing_to_what_has_come_under_the_finger(bench):
    bench.evaluate("fill(document.body, button('Bid', () => fill(document.body, button('Trumps'))))")
    tap_twice(bench, "Bid")
    assert bench.evaluate("done") == ["Bid"]
    bench.get_by_text("Trumps").press("Enter")
    assert bench.evaluate("done") == ["Bid", "Trumps"]


def test_a_second_tap_neither_closes_a_new_dialog_nor_flips_a_switch_back(bench):
    bench.evaluate("""fill(document.body, button('Open', () => openDialog({title: 'New',
        body: h('label', null, h('span', null, 'Switch'), h('input', {type: 'checkbox'}))})))""")
    tap_twice(bench, "Open")
    expect(bench.locator("dialog")).to_be_visible()
    tap_twice(bench, "Switch")
    expect(bench.locator("input")).to_be_checked()


def test_a_stepper_takes_every_tap_even_if_it_is_drawn_afresh(bench):
    bench.evaluate(
        "(function draw() { fill(document.body, button('More', draw, {'data-repeat': 'more'})) })()"
    )
    tap_twice(bench, "More")
    assert bench.evaluate("done") == ["More", "More"]


def test_a_request_shows_at_once_and_is_sent_again_with_the_same_key(bench):
    bench.tolerated += ["ERR_FAILED", "503"]
    keys = []
    fates = [lambda route: None, lambda route: route.abort(), lambda route: route.fulfill(status=503)]

    def meddle(route):
        keys.append(route.request.headers["idempotency-key"])
        return fates.pop(0)(route) if fates else route.continue_()

    bench.route("**/api/options", meddle)
    bench.evaluate("""fill(document.body, button('Ask', async () => fill(document.body,
        (await send('/api/options', {body: {game: 'don'}, patience: 1500})).game ?? 'don')))""")
    bench.click("button")
    expect(bench.locator("button")).to_have_attribute("aria-busy", "true")
    expect(bench.locator(".waiting")).to_contain_text("Trying again")
    expect(bench.locator("body")).to_have_text("don")
    assert len(keys) >= 4
    assert len(set(keys)) == 1


def test_only_the_latest_query_is_answered(bench):
    heard = bench.evaluate("""async () => {
        const ask = latest(), heard = [];
        const hear = (game) => ask('/api/options', {body: {game}}).finally(() => heard.push(game));
        hear('don');
        await hear('cinch');
        await send('/api/bots');
        return heard;
    }""")
    assert heard == ["cinch"]


def test_back_closes_dialogs_one_by_one_and_then_leaves_the_page(bench, server):
    bench.evaluate("for (const title of ['Lower', 'Upper']) openDialog({title, body: ''})")
    bench.evaluate("history.back()")
    expect(bench.locator("dialog h2")).to_have_text(["Lower"])
    bench.keyboard.press("Escape")
    expect(bench.locator("dialog")).to_have_count(0)
    bench.evaluate("history.back()")
    expect(bench).to_have_url(f"{server.url}/rules/")


def test_escape_closes_a_layer_that_is_no_dialog(bench):
    bench.evaluate(
        "const p = h('p', null, 'Hint'); fill(document.body, p); dismissible(p, () => p.remove()); 0"
    )
    bench.keyboard.press("Escape")
    expect(bench.locator("p")).to_have_count(0)
