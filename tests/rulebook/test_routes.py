from tests.server.running import Player


def test_a_page_comes_with_its_pack_and_its_terms(server):
    page = server.http.get("/api/rules/Botifarra").json()
    assert (page["game"], page["pack"]) == ("butifarra", "spanish")
    assert 'data-card="9D"' in page["html"]
    assert "Nine" in page["terms"]["manilla"]["meaning"]


def test_a_tables_options_change_the_page_and_bad_ones_are_explained(server):
    page = server.http.post("/api/rules/don", json={"options": {"target": 61}}).json()
    assert "House rules at this table" in page["html"]
    refused = server.http.post("/api/rules/auction-manille-1", json={"options": {"tariff": "<b>"}})
    assert refused.status_code == 422
    assert "tariff must be" in refused.json()["detail"]


def test_what_is_not_there_is_named(server):
    page, guide = server.http.get("/api/rules/dom-pedr"), server.http.get("/api/guides/phat")
    assert page.status_code == guide.status_code == 404
    assert "dom-pedro" in page.json()["detail"]
    assert "Phat has no guided deal" in guide.json()["detail"]


def test_a_guides_record_starts_a_table(server):
    guide = server.http.get("/api/guides/cinch").json()
    assert guide in server.http.get("/api/guides").json()
    seats = ["human"] + ["casual"] * (guide["players"] - 1)
    made = server.http.post("/api/tables", json={"record": guide["record"], "name": "Ann", "seats": seats})
    assert guide["advice"][0] in Player(server, **made.json()).await_turn()["legal_moves"]
