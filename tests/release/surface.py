"""The public names, signatures, flags and routes of the build that is running."""

import contextlib
import inspect
import io
import json
import re
from pkgutil import resolve_name

import eldest

NAMES = {
    "eldest": "COMPILED BadOption BadRecord Card EldestError Game IllegalMove Item Match Move Option Result View "
    "bot catalog load new",
    "eldest.kit": "FOLLOW FOLLOW_ELSE_TRUMP FOLLOW_OR_TRUMP FRENCH FRENCH_32 HEAD OWN PLAYING ROUNDS SPANISH Deal "
    "Game Moves Option Phase Setup TrickDeal rankings target",
    "eldest.learning": "Encoding PolicyBot encoding",
    "eldest.pettingzoo": "env gym_env raw_env",
    "eldest.openspiel": "PolicyBot state_from_view",
    "eldest.arena": "BotFault Report compare",
    "eldest.bots": "from_spec",
    "eldest.records": "check",
    "eldest.testing": "check_game",
    "eldest:Match": "turn legal_moves play check undo copy scores sides is_over winners deal_number dealer game "
    "players options results playouts view record names title date",
    "eldest:View": "seat turn phase hand hand_sizes game players sides dealer deal_number scores winners "
    "legal_moves refusals key sample to_dict",
    "eldest.kit:Setup": "number flag word",
    "eldest.kit:FRENCH": "without code mask",
    "eldest.kit:TrickDeal": "eldest after side hand pile_cards tricks_of captured turn_up show set_upcard set_trump "
    "ask score goes_out begin on_trick settle score_range facts vocabulary legal apply most_moves copy_from",
    "eldest.learning:Encoding": "to_actions to_move mask parts observe legal_actions",
}
# The classes that the manual tells a program to make. The others are only handed to it.
MADE = {"Game", "Option", "Phase", "PolicyBot"}
COMMANDS = ("serve", "games", "rules", "play", "check", "review", "count", "arena", "selfplay")


def _parameters(thing, name):
    """Each as [name, kind, whether it has a default]. None where a compiled function does not tell."""
    if not callable(thing) or (inspect.isclass(thing) and name not in MADE):
        return None
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:
        return None
    return [
        f"{p.name} {p.kind.name} {'required' if p.default is p.empty else 'optional'}" for p in parameters
    ]


def signatures():
    found = {}
    for home, names in NAMES.items():
        owner = resolve_name(home)
        for name in names.split():
            found[f"{home} {name}"] = _parameters(getattr(owner, name), name)
    return found


def flags():
    from eldest.cli.app import run

    found = {}
    for command in ("", *COMMANDS):
        with contextlib.redirect_stdout(io.StringIO()) as text:
            run([*command.split(), "--help"])
        found[command] = sorted(set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text.getvalue())))
    return found


def routes(openapi):
    """For each route, the names of its parameters and of its body's keys."""

    def keys(schema):
        if "$ref" in schema:
            return keys(openapi["components"]["schemas"][schema["$ref"].rpartition("/")[2]])
        choices = [*schema.get("oneOf", ()), *schema.get("anyOf", ())]
        return set(schema.get("properties", ())).union(*map(keys, choices))

    found = {}
    for path, methods in openapi["paths"].items():
        for method, about in methods.items():
            body = (
                about.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
            )
            asked = {
                parameter["name"] for parameter in about.get("parameters", ()) if parameter["in"] == "query"
            }
            found[f"{method.upper()} {re.sub(r'{[a-z_]+}', '{}', path)}"] = sorted(asked | keys(body))
    return found


def catalogue():
    return {
        game.name: {
            "title": game.title,
            "aliases": list(game.aliases),
            "players": list(game.players),
            "defaults": eldest.new(game.name).options,
            "choices": {
                name: list(option.choices) for name, option in game.options.items() if option.choices
            },
        }
        for game in eldest.catalog()
    }


def selfplay_schema(folder):
    import pyarrow.parquet

    from eldest.cli.app import run

    path = folder / "selfplay.parquet"
    assert not run(
        ["selfplay", "cinch", "random", "--deals", "1", "--seed", "1", "--jobs", "1", "--out", str(path)]
    )
    schema = pyarrow.parquet.read_schema(path)
    about = json.loads(schema.metadata[b"eldest"])
    about = {key: about[key] for key in about if key not in ("version", "eldest")}
    return {"columns": {field.name: str(field.type) for field in schema}, "metadata": about}
