"""What a player may type at his turn, and what it means."""

from contextlib import suppress

from rich.text import Text

from eldest import IllegalMove, Match, View
from eldest.cli.cards import show_move, styled, typed_as
from eldest.cli.language import words
from eldest.cli.play import own
from eldest.engine.errors import quoted
from eldest.messages import Listing, Message
from eldest.records.splitting import split_moves

_MOST_LISTED = 12


def played(match: Match, line: str) -> Match:
    """The match after all the moves in a line. If one is refused, none is made."""
    after, seat = match.copy(), match.turn
    view = match.view(seat)
    verbs = _verbs(view)
    if not line.strip():
        if len(view.legal) > 1:
            raise IllegalMove(Message("cli-type-a-move"))
        line = view.legal[0].text
    elif steps := own(view.setup, "steps")(view, line):
        for step in steps:
            _check_turn(match, after, step if isinstance(step, str) else line)
            if isinstance(step, str):
                after = played(after, step)
            else:
                after.play(step(after))
        return after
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


def _check_turn(match: Match, after: Match, move: str) -> None:
    if after.turn != match.turn or after.deal_number != match.deal_number:
        raise IllegalMove(Message("cli-turn-over", typed=quoted(move)))


def _verbs(view: View) -> list[str]:
    return list(dict.fromkeys(move.verb for move in view.legal))


def _allows(match: Match, text: str) -> bool:
    with suppress(IllegalMove):
        return bool(match.check(text))
    return False


def choices(view: View, most: int = _MOST_LISTED) -> Text:
    """The legal moves in a line or two: each verb once, with what may follow it."""
    setup, pack, groups = view.setup, view.setup.pack, []
    place = {card: at for at, card in enumerate(view.hand)}
    for verb in _verbs(view):
        moves = [move for move in view.legal if move.verb == verb]
        rests = [move.text.removeprefix(verb).strip() for move in moves]
        numbers = [rest for rest in rests if rest.isdecimal()]
        if verb in ("play", "discard", "show"):
            cards = sorted({move.card for move in moves if move.card}, key=lambda card: place.get(card, 0))
            any_card = len(cards) == len(place) > 1
            shown = (
                Text(words(Message("cli-any-card")))
                if any_card
                else show_move(setup, " ".join(map(str, cards)))
            )
            signals = dict.fromkeys(rest.partition(" ")[2] for rest in rests if " " in rest)
            if signals:
                shown = styled(pack, Message("cli-with-signals", signals=Listing(signals, "or")), cards=shown)
        elif added := own(setup, "choices")(view, verb):
            added = added if len(added) <= most // 3 else [*added[: most // 3], "…"]
            shown = Text("  " + words(Message("cli-or")) + "  ").join(
                show_move(setup, cards) for cards in added
            )
        elif len(numbers) > 2 and int(numbers[-1]) - int(numbers[0]) == len(numbers) - 1:
            span = words(Message("cli-range", least=int(numbers[0]), most=int(numbers[-1])))
            shown = Text(", ").join(
                [Text(span), *(show_move(setup, rest, verb) for rest in rests[len(numbers) :])]
            )
        else:
            if len(rests) > most:
                # One example of each form.
                forms = {rest.partition(" ")[0]: rest for rest in rests}
                rests = [*list(forms.values())[-3:], "…"]
            shown = Text(", ").join(show_move(setup, rest, verb) for rest in rests)
        groups.append(Text.assemble((typed_as(setup, verb), "bold"), " " if shown else "", shown))
    return Text("  |  ").join(groups)
