import json
import re
import tomllib

import pytest
from playwright.sync_api import expect

import eldest
from tests.server.running import until
from tests.web.driver import Sitter

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str)).last


def make_table(page, server, game, name="Ann"):
    page.goto(f"{server.url}/#game={game}")
    button(page, "Play with friends").click()
    page.get_by_label("Your name").fill(name)


def join(page, link, seat, name):
    page.goto(link)
    button(page, f"Sit here: seat {seat}").click()
    page.get_by_label("Your name").fill(name)
    button(page, "Sit down").click()


def seat_two(server, new_page, game="don", **more):
    """Two people and two bots. With the server's seed, Don's first lead is seat 3's."""
    players = server.table(game, ["human", "human", "casual", "casual"], **more)
    pages = [new_page("phone"), new_page("phone")]
    for player, page in zip(players, pages, strict=True):
        page.goto(player.link)
    return players, pages


class Wiretap:
    """Everything that a page receives from the server, but for the page's own files."""

    def __init__(self, page):
        self.texts, self._answers = [], []
        page.on("requestfinished", self._finished)
        page.on("websocket", lambda socket: socket.on("framereceived", lambda text: self.texts.append(text)))

    def _finished(self, request):
        answer = request.response()
        if re.search(r"(/|\.js|\.css|\.svg|\.ftl)$", request.url.partition("#")[0]):
            assert "/api/" not in request.url
        else:
            self.texts.append(json.dumps(answer.all_headers()) + "\n" + answer.text())


def leaks(text, seat, record):
    """The cards in a message that the seat could not know, going by the record and not by any view."""
    body = json.loads(text.rpartition("\n")[2] or "{}")
    state = body.get("state", body) if isinstance(body, dict) else {}
    view = state.get("view") or {}
    named = set(re.findall(r"(?<![\w+/])[2-9AJNK][SBCD](?![\w+/])", text))
    # The ranking of trumps names a whole suit, but says nothing of where its cards are.
    if order := view.get("table", {}).get("trump_order"):
        assert len(order) == 12
        named = set(
            re.findall(r"\b[2-9AJNK][SBCD]\b", text.replace(json.dumps(order, separators=(",", ":")), "", 1))
        )
    if not view:
        return named
    deal = record["deal"][view["deal_number"] - 1]
    made = sum(event["type"] == "move" for event in view["history"])
    return named - set(deal["hands"][seat].split()) - set(deal["moves"][:made])


def test_two_people_play_butifarra_one_drops_out_and_returns_and_neither_is_sent_a_hidden_card(
    server, new_page, axe, fits
):
    ann, raj = new_page("desktop"), new_page("phone")
    taps = {0: Wiretap(ann), 2: Wiretap(raj)}
    raj.tolerated += ["ERR_INTERNET_DISCONNECTED", "WebSocket"]
    make_table(ann, server, "butifarra")
    button(ann, "Make the table").click()
    expect(ann.get_by_role("note")).to_contain_text("--host")
    link = ann.get_by_label("Invitation link").first.input_value()
    join(raj, link, 2, "<b>Raj</b>")
    button(ann, "Move down: <b>Raj</b>").click()
    expect(raj.get_by_text("With Ann")).to_be_visible()
    for seat in (2, 4):
        button(ann, f"Add a bot: seat {seat}").click()
    expect(raj.get_by_text("Waiting for Ann to start")).to_be_visible()
    axe(raj)
    fits(raj)
    button(ann, "Start the match").click()

    sitters = {0: Sitter(ann), 2: Sitter(raj)}
    table = f"/api/tables/{link.partition('table=')[2]}"

    def play(until, seats=(0, 2)):
        """Have these people move until a spectator's state is as wanted."""
        while not until(state := server.http.get(table).json()):
            page = sitters[state["turn"]].page if state["turn"] in seats else None
            if page and page.locator(f'[data-awaiting][data-version="{state["version"]}"]').count():
                sitters[state["turn"]].decide()
            else:
                ann.wait_for_timeout(20)

    def tricks(state):
        return sum(state["view"]["table"]["tricks"]) if state["view"] else 0

    play(lambda state: tricks(state) >= 2 and state["turn"] == 2)
    raj.context.set_offline(True)
    expect(raj.get_by_text("The connection is lost")).to_be_visible()
    expect(ann.get_by_text("<b>Raj</b> has lost the connection")).to_be_visible()
    button(ann, "Let a bot stand in").click()
    expect(ann.get_by_text("bot standing in")).to_be_visible()
    play(lambda state: tricks(state) >= 6, seats=(0,))
    raj.context.set_offline(False)
    expect(ann.get_by_text("bot standing in")).to_be_hidden()
    before = len(sitters[2].decided)
    play(lambda state: state["deal_number"] == 2)
    assert len(sitters[2].decided) > before
    for page in (ann, raj):
        expect(page.locator("dialog.result")).to_be_visible()

    match = eldest.load(server.http.get(f"{table}/record").text, seed=0)
    following = eldest.new("butifarra", seed=7)
    for move in tomllib.loads(match.record())["deal"][0]["moves"]:
        following.play(move)
    record = tomllib.loads(following.record())
    assert following.results == match.results
    fixed = tuple(server.http.get(path).text for path in ("/api/guides", "/api/games"))
    for seat, tap in taps.items():
        assert sum('"history"' in text for text in tap.texts) > 30
        # The guided deals' cards, and the catalogue's AD for Andorra, are the same for everyone at any time.
        texts = [text for text in tap.texts if not text.endswith(fixed)]
        assert [leaked for text in texts if (leaked := leaks(text, seat, record))] == []
    # The check can fail: what Ann was sent would be a leak to Raj.
    assert any(leaks(text, 2, record) for text in taps[0].texts if '"history"' in text)


def test_chat_stays_text_and_calls_attention_to_itself(server, new_page, axe):
    (host, _), (ann, raj) = seat_two(server, new_page)
    expect(raj.locator(".felt")).to_be_visible()
    until(lambda: host.state()["seats"][1]["presence"] == "here")
    button(ann, "Chat").click()
    ann.get_by_label("Your message").fill("<img src=x> =1+1")
    button(ann, "Send").click()
    expect(ann.get_by_role("log", name="Chat")).to_have_text("Ann: <img src=x> =1+1")
    axe(ann)
    expect(raj.locator(".tool.unread")).to_be_visible()
    raj.reload()
    expect(raj.locator(".tool.unread")).to_be_visible()
    button(raj, "Chat").click()
    expect(raj.get_by_role("log", name="Chat")).to_have_text("Ann: <img src=x> =1+1")
    expect(raj.locator(".tool.unread")).to_have_count(0)


def test_the_title_calls_whoever_is_to_move_and_a_take_back_needs_consent(server, new_page):
    (host, _), (ann, raj) = seat_two(server, new_page, "phat")
    expect(ann).to_have_title(re.compile("Your turn"))
    sitter = Sitter(ann)
    sitter.wait()
    sitter.play_card()
    expect(raj).to_have_title(re.compile("Your turn"))
    expect(ann).to_have_title("Phat · Eldest")
    button(raj, "Chat").click()
    button(ann, "Undo").click()
    expect(raj.locator("dialog").get_by_text("Ann asks to take back 1 move")).to_be_visible()
    button(raj, "Allow").click()
    expect(ann.locator(".hand .card")).to_have_count(13)

    sitter.wait()
    sitter.play_card()
    button(ann, "Undo").click()
    button(raj, "Refuse").click()
    ended = host.await_state(lambda state: state["take_back_ended"]["outcome"] == "refused")[
        "take_back_ended"
    ]
    expect(ann.get_by_text(ended["text"])).to_be_visible()


def test_the_host_hands_a_lost_seat_on_and_a_private_link_moves_it_to_another_device(server, new_page):
    (host, _), (ann, raj) = seat_two(server, new_page)
    expect(raj.locator(".hand .card")).to_have_count(9)
    button(ann, "Chat").click()
    button(ann, "Free the seat: Guest 1").click()
    button(ann, "Free the seat").click()
    expect(raj.get_by_text("no longer yours")).to_be_visible()
    cy = new_page("phone")
    join(cy, host.watcher.link, 2, "Cy")
    expect(cy.locator(".hand .card[data-card]")).to_have_count(9)
    expect(ann.locator(".changes")).to_contain_text("Cy")
    button(cy, "Chat").click()
    cy.get_by_text("Move to another device").click()
    raj.goto(cy.get_by_label("Your private link").first.input_value())
    expect(raj.locator(".hand .card[data-card]")).to_have_count(9)
    assert Sitter(raj).cards() == Sitter(cy).cards()


def test_when_the_timer_runs_out_a_bot_stands_in_until_the_player_is_back(server, new_page):
    _, (ann, _) = seat_two(server, new_page, "phat", timer=3)
    expect(ann.get_by_text("A bot is playing for you")).to_be_visible()
    with ann.expect_response(lambda answer: answer.request.method == "DELETE") as back:
        # The other timer runs out too, and four bots may be ending the deal, which moves the notice.
        ann.locator("button", has_text="I’m back").dispatch_event("click")
    assert back.value.json()["seats"][0]["stand_in"] is False


def test_a_table_starts_from_a_score_or_a_record_saved_by_notepad(server, phone, tmp_path):
    def scores():
        button(phone, "Make the table").click()
        link = phone.get_by_label("Invitation link").first.input_value()
        return server.http.get(f"/api/tables/{link.partition('table=')[2]}").json()["scores"]

    make_table(phone, server, "cinch")
    phone.get_by_text("Carry on from another game").click()
    phone.get_by_label("Seats 2 and 4: score").fill("-12")
    assert scores() == [0, -12, 0, -12]
    (tmp_path / "game.toml").write_text(eldest.new("cinch", scores=[7, 9, 7, 9]).record(), "utf-16")
    make_table(phone, server, "cinch")
    phone.get_by_text("Carry on from another game").click()
    phone.get_by_label("Or from a record").set_input_files(tmp_path / "game.toml")
    assert scores() == [7, 9, 7, 9]


def test_a_finished_table_is_listed_with_its_record(server, phone):
    (ann,) = server.table("peneech", ["human", "casual"], options={"target": 1})
    phone.goto(ann.link)
    Sitter(phone).play_match()
    phone.get_by_role("link", name="All games").click()
    phone.get_by_text("1 finished").click()
    with phone.expect_download() as download:
        phone.get_by_role("link", name="Download the record of Peneech").click()
    assert eldest.load(download.value.path().read_text("utf-8")).is_over
