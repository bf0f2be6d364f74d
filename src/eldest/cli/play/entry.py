"""What a player may type at his turn, and what it means."""

from contextlib import suppress

from rich.text import Text

from eldest import IllegalMove, Match, View
from eldest.cli.play import declaring, melding
from eldest.cli.play.narration import show_move
from eldest.engine.errors import quote
from eldest.records.splitting import split_moves

_MOST_LISTED = 12


def played(match: Match, line: str) -> Match:
    """The match after all the moves in a line. If one is refused, none is made."""
    after, seat = match.copy(), match.turn
    view = match.view(seat)
    verbs = _verbs(view)
    if not line.strip():
        if len(view.legal) > 1:
            raise IllegalMove("Type a move, or help.")
        line = view.legal[0].text
    elif meld := melding.parts(view, line):
        return _melded(match, *meld)
    elif declared := declaring.moves(view, line):
        line = ", ".join(declared)
    # "8" is a bid and "hearts" names trumps, when there is nothing else that they could mean.
    if "play" not in verbs and len(short := [v for v in verbs if _allows(match, f"{v} {line}")]) == 1:
        line = f"{short[0]} {line}"
    card_verb = next((move.verb for move in view.legal if move.card and "play" not in verbs), "")
    moves = list(split_moves(view.setup, line, card_verb if card_verb in ("discard", "show") else ""))
    if not moves:
        match.check(line)
    for typed in moves:
        _check_turn(match, after, typed.text)
        after.play(typed.meaning(after.legal_moves()))
    return after


def _melded(match: Match, before: str, cards: str, rest: str) -> Match:
    after = played(match, before) if before else match.copy()
    _check_turn(match, after, f"meld{cards}")
    after.play(melding.whole_table(after, cards))
    if not rest:
        return after
    _check_turn(match, after, rest)
    return played(after, rest)


def _check_turn(match: Match, after: Match, move: str) -> None:
    if after.turn != match.turn or after.deal_number != match.deal_number:
        raise IllegalMove(f"Your turn is over before {quote(move)}, so none of that was done.")


def _verbs(view: View) -> list[str]:
    return list(dict.fromkeys(move.verb for move in view.legal))


def _allows(match: Match, text: str) -> bool:
    with suppress(IllegalMove):
        return bool(match.check(text))
    return False


def choices(view: View, most: int = _MOST_LISTED) -> Text:
    """The legal moves in a line or two: each verb once, with what may follow it."""
    pack, groups = view.setup.pack, []
    place = {card: at for at, card in enumerate(view.hand)}
    for verb in _verbs(view):
        moves = [move for move in view.legal if move.verb == verb]
        rests = [move.text.removeprefix(verb).strip() for move in moves]
        numbers = [rest for rest in rests if rest.isdecimal()]
        if verb in ("play", "discard", "show"):
            cards = sorted({move.card for move in moves if move.card}, key=lambda card: place.get(card, 0))
            any_card = len(cards) == len(place) > 1
            shown = Text("any card") if any_card else show_move(pack, " ".join(map(str, cards)))
            signals = dict.fromkeys(rest.partition(" ")[2] for rest in rests if " " in rest)
            shown += f", alone or with {' or '.join(signals)}" if signals else ""
        elif verb == "meld":
            added = melding.additions(view)
            added = added if len(added) <= most // 3 else [*added[: most // 3], "…"]
            shown = Text("  or  ").join(show_move(pack, cards) for cards in added)
        elif len(numbers) > 2 and int(numbers[-1]) - int(numbers[0]) == len(numbers) - 1:
            shown = Text(", ".join([f"{numbers[0]} to {numbers[-1]}", *rests[len(numbers) :]]))
        else:
            if len(rests) > most:
                # One example of each form.
                forms = {rest.partition(" ")[0]: rest for rest in rests}
                rests = [*list(forms.values())[-3:], "…"]
            shown = Text(", ").join(show_move(pack, rest) for rest in rests)
        groups.append(Text.assemble((verb, "bold"), " " if shown else "", shown))
    return Text("  |  ").join(groups)
