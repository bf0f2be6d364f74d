"""Each kind of request hangs, fails, and loses its answer. The page shows it, mends itself, and acts once."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.review.test_judging import BLUNDER
from tests.server.running import play, until
from tests.server.scorer import Scorer
from tests.web.driver import Sitter, arranged, is_flat, sit_down
from tests.web.sheet_page import peg, press, scores_are
from tests.web.test_friends import button, join, make_table
from tests.web.test_pan import HANDS, RUN, seated
from tests.web.test_tarot import to_declare

pytestmark = pytest.mark.slow

SHOWN = '[aria-busy="true"], .waiting, [data-sending], .chat-sending p'


@pytest.fixture
def page(phone):
    phone.tolerated += ["ERR_FAILED", "401", "404"]
    phone.clock.install()
    return phone


@contextmanager
def troubled(page, server, method, path, shown=SHOWN):
    """What is done within makes a request, which hangs, then fails, then loses its answer, and then goes through.

    The try that hung reaches the server after all, last of the four. It gives what the server answered to each.
    """
    pattern, tries, passed, answers = re.compile(rf"/api/{path}(\?.*)?$"), [], [], []

    def meddle(route):
        if route.request.method == method and not answers:
            return tries.append(route)
        if answers:
            passed.append(route)
        return route.fallback()

    def arrives(number):
        until(lambda: page.wait_for_timeout(20) or len(tries) >= number or page.clock.fast_forward(500))
        return tries[-1]

    def deliver(request):
        names = ("authorization", "content-type", "idempotency-key")
        headers = {name: request.headers[name] for name in names if name in request.headers}
        answers.append(server.http.request(method, request.url, headers=headers, content=request.post_data))

    page.route(pattern, meddle)
    yield answers
    until(lambda: page.wait_for_timeout(20) or tries)
    expect(page.locator(shown).first).to_be_visible()
    hung = tries[-1].request
    failed = arrives(len(tries) + 1)
    failed.abort()
    lost = arrives(len(tries) + 1)
    expect(page.locator(shown).first).to_be_visible()
    deliver(lost.request)
    for route in tries:
        if route is not failed:
            route.abort()
    # The clock is hurried no further than the last try, which must have its real time.
    until(lambda: passed or not page.locator(SHOWN).count() or page.clock.fast_forward(500))
    expect(page.locator(SHOWN)).to_have_count(0)
    deliver(hung)


def test_the_front_pages_requests_and_a_new_table(page, server):
    with troubled(page, server, "GET", "games"):
        page.goto(f"{server.url}/#game=cinch")
    with troubled(page, server, "POST", "tables") as answers:
        button(page, "Play against bots").click()
    Sitter(page).wait()
    assert {answer.json()["id"] for answer in answers} == {page.url.partition("table=")[2]}
    page.goto(server.url)
    page.get_by_role("button", name="Forget this table").click()
    with troubled(page, server, "DELETE", r"tables/\w+") as answers:
        button(page, "Delete the table").click()
    expect(page.locator(".my-tables")).to_be_hidden()
    assert [answer.status_code for answer in answers] == [204, 404]


def test_a_guests_seat_and_chat(page, server):
    (ann,) = server.table("don", ["human"] * 4, join=False, hold=True)
    with troubled(page, server, "POST", r"tables/\w+/seats"):
        join(page, ann.watcher.link, 3, "Raj")
    expect(page.get_by_text("Raj (you)")).to_be_visible()
    assert [seat["name"] for seat in ann.state()["seats"]] == ["Ann", None, "Raj", None]
    page.get_by_label("Your message").fill("Hello")
    with troubled(page, server, "POST", r"tables/\w+/chat") as answers:
        button(page, "Send").click()
    expect(page.get_by_role("log", name="Chat")).to_have_text("Raj: Hello")
    assert answers[0].json() == answers[1].json()
    button(page, "Leave").click()
    with troubled(page, server, "DELETE", r"tables/\w+/seats/2"):
        button(page, "Give up my seat").click()
    expect(page.locator(".games").first).to_be_visible()


def test_a_hosts_table_bot_swap_and_start(page, server):
    make_table(page, server, "peneech")
    with troubled(page, server, "POST", "tables"):
        button(page, "Make the table").click()
    with troubled(page, server, "PUT", r"tables/\w+/seats/1"):
        button(page, "Add a bot: seat 2").click()
    with troubled(page, server, "POST", r"tables/\w+/swap") as answers:
        button(page, "Move down: Ann").click()
    assert answers[-1].json()["seat"] == 1
    with troubled(page, server, "POST", r"tables/\w+/start"):
        button(page, "Start the match").click()
    expect(page.locator(".hand [data-card]")).to_have_count(7)


def test_a_hint_a_card_and_its_undoing(page, server):
    ann = sit_down(page, server, "phat", record=arranged("phat", hand=is_flat))
    ann.wait()
    with troubled(page, server, "GET", r"tables/\w+/hint", shown=".coach-note"):
        ann.button("Hint").click()
    ann.expect(".hinted").to_be_visible()
    for played in (1, 2):
        ann.wait()
        with troubled(page, server, "POST", r"tables/\w+/moves"):
            ann.play_card(next(iter(ann.cards(".legal:not(.raised)")), None))
        ann.wait()
        assert len(ann.history()) == played
    with troubled(page, server, "POST", r"tables/\w+/take-back"):
        ann.button("Undo").click()
    ann.expect(".hand .card").to_have_count(12)
    assert len(ann.history()) == 1


def test_several_discards_go_on_to_the_last(page, server):
    ann = sit_down(page, server, "scarto", 3, record=arranged("scarto", 3, dealer=0))
    assert ann.wait() == "discard"
    with troubled(page, server, "POST", r"tables/\w+/moves"):
        ann.discard()
    assert ann.wait() == "play"
    assert len(ann.view()["discards"]) == 3


def test_a_rematch(page, server):
    (ann,) = server.table("peneech", ["human", "casual"], options={"target": 1})
    play([ann], lambda state: state["over"])
    page.goto(ann.link)
    with troubled(page, server, "POST", r"tables/\w+/rematch"):
        button(page, "Play again").click()
    expect(page).to_have_url(re.compile(f"table={ann.state()['rematch']}"))


def test_pans_check_of_a_meld(page, server):
    ann, _ = seated(page, server, *HANDS, stock="KH AC", moves=["stay", "stay", "draw"])
    assert ann.wait() == "meld"
    with troubled(page, server, "POST", r"tables/\w+/melds", shown=".bench-status"):
        ann.new_meld(*RUN)
    ann.says("no chips")


def test_ottocentos_price_of_a_declaration(page, server):
    ann = to_declare(page, server)
    expect(ann.button("Declare 60")).to_be_enabled()
    ann.tap("Angel")
    expect(ann.button("Declare")).to_be_disabled()
    with troubled(page, server, "POST", r"tables/\w+/declaration", shown=".declaration"):
        ann.tap("Sun")
    expect(ann.button("Declare 20")).to_be_enabled()


def test_a_new_sheet_and_a_peg(page, server):
    page.goto(f"{server.url}/sheet/#game=don")
    with troubled(page, server, "POST", "sheets") as answers:
        press(page, "Start the sheet")
    scores_are(page, 0, 0)
    assert {answer.json()["id"] for answer in answers} == {page.url.partition("sheet=")[2]}
    scorer = Scorer(server)
    page.goto(scorer.link)
    expect(page.locator(".side-name").first).to_have_text("Ann & Cass")
    with troubled(page, server, "POST", r"sheets/\w+/edits", shown=":text('Not sent yet')"):
        peg(page, 0, "Plain Five")
    scores_are(page, 5, 0)
    assert scorer.texts() == ["Plain Five to Ann & Cass"]


def test_the_counters_total(page, server):
    page.goto(f"{server.url}/count/#manille")
    expect(page.locator("[data-card='TH']")).to_be_visible()
    with troubled(page, server, "POST", "count", shown=":text('Counting'), :text('No answer yet')"):
        page.click("[data-card='TH']")
    expect(page.locator(".total")).to_have_text("Total 5")


def test_the_check_of_a_record(page, server):
    page.goto(f"{server.url}/replay/")
    page.fill("textarea", BLUNDER)
    with troubled(page, server, "POST", "check"):
        button(page, "Check it").click()
    expect(page.locator(".standing")).to_contain_text("Cora")
