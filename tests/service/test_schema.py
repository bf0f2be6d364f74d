"""/openapi.json tells the truth, and the whole of it: the page's types are generated from it."""

import json
import random

import jsonschema_rs
import pytest

import eldest
from eldest.server.openapi import describe
from eldest.service.api import all_routes
from tests.service.local import Local

MOST_MOVES = 150


@pytest.fixture(scope="module")
def fits():
    """Checks some data against a named shape, in which a key that is not described is a fault too."""
    shapes = describe(all_routes([]))["components"]["schemas"]
    closed = {"schemas": {name: shape | {"additionalProperties": False} for name, shape in shapes.items()}}
    validators = {}

    def check(name, data):
        if name not in validators:
            schema = {"$ref": f"#/components/schemas/{name}", "components": closed}
            validators[name] = jsonschema_rs.validator_for(schema)
        validators[name].validate(json.loads(json.dumps(data)))

    return check


def check_a_deal(fits, match, every=1):
    chooser = random.Random(1)
    for number in range(MOST_MOVES):
        if number % every == 0:
            fits("View", match.view(match.turn).to_dict())
        match.play(chooser.choice(match.legal_moves()))
        if match.results:
            fits("View", match.view(None, deal=1).to_dict())
            fits("Result", match.results[0].to_dict())
            return


@pytest.mark.parametrize("game", eldest.catalog(), ids=lambda game: game.name)
def test_every_games_description_views_and_result_fit_the_schema(fits, game):
    fits("Game", game.to_dict())
    check_a_deal(fits, eldest.new(game.name, seed=1), every=4)


@pytest.mark.slow
@pytest.mark.parametrize("game", eldest.catalog(), ids=lambda game: game.name)
def test_they_fit_under_every_house_rule(fits, game):
    for option in game.to_dict()["options"]:
        for value in option.get("choices") or ([True, False] if option["type"] == "flag" else []):
            if value != option["default"]:
                try:
                    match = eldest.new(game.name, seed=2, **{option["name"]: value})
                except eldest.BadOption:
                    continue
                check_a_deal(fits, match, every=3)
    check_a_deal(fits, eldest.new(game.name, players=game.players[-1], seed=3))


def test_a_fact_of_the_wrong_type_or_name_does_not_fit(fits):
    view = eldest.new("don", seed=1).view(0).to_dict()
    for fact in ({"trump": 1}, {"trumps": "H"}):
        with pytest.raises(jsonschema_rs.ValidationError):
            fits("View", view | {"table": view["table"] | fact})


def test_the_answers_about_a_table_fit_the_schema(fits):
    local = Local()
    ann, raj = local.table(
        "oh-hell", ["human", "human", "random"], options={"tricks": 2}, hold=True, hints=True
    )
    fits("State", ann.state())
    ann.do("POST", "/start")
    ann.do("DELETE", "/seats/2")
    zoe = ann.invite("Zoe")
    fits("ChatMessage", zoe.do("POST", "/chat", text="Hello"))
    mover = (ann, raj)[local.play([ann, raj], lambda state: True)["turn"]]
    fits("Hint", mover.do("GET", "/hint"))
    with local.connected(ann) as pushed:
        local.play([ann, raj], lambda state: state["deal_number"] == 2)
    for message in pushed:
        if message["type"] == "state":
            fits("State", message["state"])
    fits("FinishedDeal", ann.do("GET", "/deals/1"))
    fits("Steps", local.http.post("/api/review/steps", json={"table": ann.id, "deal": 1}).json())
    fits("Summaries", local.http.post("/api/summaries", json={"tables": [{"id": ann.id}]}).json())
    fits("About", local.http.get("/api/server").json())
    fits("Refused", ann.request("POST", "/chat", text="").json())
