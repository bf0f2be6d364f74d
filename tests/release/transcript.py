"""A seeded match as lines of `label JSON`, seen through the public API alone.

A view's line holds only what differs from the view before it, under paths such as `table.trump`.
"""

import hashlib
import json
import random
import re
from pathlib import Path

import eldest
import eldest.learning

FOLDER = Path(__file__).with_name("matches")
LONGEST_LIST = 40
MOST_MOVES = 400


def digest(data):
    return hashlib.sha256(data).hexdigest()[:10]


def _listed(things):
    """In order, on one line. Panguingue can have thousands of moves, so a long list ends in a digest."""
    texts = [str(thing) for thing in things]
    if len(texts) > LONGEST_LIST:
        texts[4:] = [f"... {len(texts)} in all, {digest(json.dumps(texts).encode())}"]
    return ", ".join(texts)


def _pick(dice, things):
    """Of a generator's methods, Python keeps only `random()` the same from version to version."""
    return things[int(dice.random() * len(things))]


def _key(view, added):
    head, *rest = view.key().split("|")
    game, options, seat = re.fullmatch(r"([^(]*)\((.*)\)(.*)", head).groups()
    kept = [part for part in re.split(r",(?=\w+=)", options) if part.partition("=")[0] not in added]
    return [f"{game}({','.join(kept)}){seat}", *rest]


def _record(match, added):
    return [line for line in match.record().splitlines() if line.partition(" = ")[0] not in added]


def _refusal(match, text):
    try:
        return [text, "means", str(match.check(text))]
    except eldest.IllegalMove as error:
        return [text, str(error)]


def _reasons(view):
    cards = {}
    for card, reason in view.refusals().items():
        cards.setdefault(reason, []).append(card)
    return [[" ".join(held), reason] for reason, held in cards.items()]


def _look(match, numbers, dice, added):
    view = match.view(match.turn)
    yield "view", {**view.to_dict(), "key": _key(view, added)}
    calls = numbers.actions[len(numbers.cards) :] or numbers.actions
    tried = [_pick(dice, numbers.actions), _pick(dice, calls), _pick(dice, ["what?", "pass", "bid 99"])]
    yield "refusals", {"cards": _reasons(view), "tried": [_refusal(match, text) for text in tried]}
    observation = digest(numbers.observe(view).astype("<f4").tobytes())
    yield "numbers", {"mask": _listed(numbers.mask(view).nonzero()[0]), "observation": observation}


def transcript(plan, known):
    """The lines of a match. `known` names the release's options: later ones are left out of keys and records."""
    game, players, options = plan["game"], plan["players"], plan["options"]
    match = eldest.new(game, players, seed=plan["seed"], scores=plan["scores"], **options)
    added = set(match.options) - set(known)
    numbers = eldest.learning.encoding(game, players, **options)
    layout = {name: [part.start, part.stop, list(part.shape)] for name, part in numbers.layout.items()}
    yield "encoding", {"actions": ", ".join(numbers.actions), "layout": layout}
    dice, phase, finished = random.Random(plan["seed"]), None, 0
    for step in range(MOST_MOVES * plan["deals"]):
        seat, legal = match.turn, match.legal_moves()
        if not finished:
            before, phase = phase, match.view(seat).phase
            if (phase != before and step < 30) or step % plan["stride"] == 0:
                yield from _look(match, numbers, dice, added)
            elif step % (3 * plan["stride"]) == 2:
                other = match.view(_pick(dice, [None, (seat + 1) % players]))
                yield "view", {**other.to_dict(), "key": _key(other, added)}
        move = match.play(_pick(dice, sorted(map(str, legal))))
        actions = " ".join(map(str, numbers.to_actions(move)))
        yield "move", f"{seat} plays {move} ({actions}) of {_listed(legal)}"
        if match.is_over or match.deal_number > finished + 1:
            finished += 1
            yield "result", match.results[-1].to_dict()
            if finished == 1 or match.is_over:
                end = match.view(seat, deal=finished)
                yield "view", {**end.to_dict(), "key": _key(end, added)}
        if match.is_over or finished == plan["deals"]:
            break
    yield "end", {"scores": list(match.scores), "winners": list(match.winners), "dealer": match.dealer}
    yield "record", _record(match, added)


def _flat(view):
    flat = {name: value for name, value in view.items() if name not in ("table", "history", "key")}
    flat |= {f"table.{name}": value for name, value in view["table"].items()}
    for name in ("history", "key"):
        flat |= {f"{name}.{index}": value for index, value in enumerate(view[name])}
        flat[name] = len(view[name])
    flat["table"] = " ".join(view["table"])
    return flat


def _whole(flat):
    view = {name: value for name, value in flat.items() if "." not in name}
    view["table"] = {name: flat[f"table.{name}"] for name in flat["table"].split()}
    for name in ("history", "key"):
        view[name] = [flat[f"{name}.{index}"] for index in range(flat[name])]
    return view


def _json(data):
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def write(game, plans):
    lines, shown = [], {}
    for plan in plans:
        lines.append(f"match {_json({'plan': plan, 'known': list(game.options)})}")
        for label, data in transcript(plan, game.options):
            if label == "view":
                flat = _flat(data)
                data = {
                    at: new for at, new in flat.items() if at not in shown or _json(shown[at]) != _json(new)
                }
                shown |= flat
            lines.append(f"{label} {_json(data)}")
    (FOLDER / f"{game.name}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def read(path):
    """Each match in a file: its heading, and its lines as (line number, label, data)."""
    matches, shown = [], {}
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        label, _, text = line.partition(" ")
        data = json.loads(text)
        if label == "match":
            matches.append((data, []))
            continue
        if label == "view":
            shown |= data
            data = _whole(shown)
        matches[-1][1].append((number, label, data))
    return matches
