"""Words for what has happened, from a seat's own history."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from rich.text import Text

from eldest.cli.cards import show_card, show_cards, show_move, show_suit, styled
from eldest.cli.language import message_in
from eldest.cli.play import own
from eldest.cli.scores import Seating
from eldest.messages import Message

Event = dict[str, Any]

_TOLD = {
    "bid": "cli-bids",
    "pass": "cli-passes",
    "show": "cli-shows",
    "discard": "cli-discards",
    "draw": "cli-draws",
    "keep": "cli-keeps",
    "done": "cli-is-done",
    "declare": "cli-declares",
    "double": "cli-doubles",
    "fold": "cli-folds",
}
"""A player "says" any other move."""


def _run(event: Event) -> object:
    """Equal for a seat's discards, the cards that it shows, or a payment that many make, which are told in one line."""
    if event["type"] == "score" and event["points"] < 0 and not event["cards"]:
        return event["points"], event["text"]
    verb = event.get("move", "").partition(" ")[0]
    return (event["seat"], verb) if verb in ("discard", "show") else object()


def _with_cards_got(events: list[Event]) -> list[Event]:
    """A `draw` or a `take` names its card, in the place of the events that say how the card came."""
    told: list[Event] = []
    getting = False
    for event in events:
        if getting and event["type"] in ("turn_up", "receive"):
            if cards := event.get("cards") or event.get("card", "").split():
                told[-1] = told[-1] | {"move": " ".join([told[-1]["move"].split()[0], *cards])}
        else:
            told.append(event)
            getting = event.get("move") in ("draw", "take")
    return told


def narrate(seating: Seating, history: list[Event], told: int, scores: bool = True) -> Iterator[Text]:
    """The events after the first `told`."""
    dealt = {
        event["seat"]: at for at, event in reversed(list(enumerate(history))) if event["type"] == "receive"
    }
    news = [event for at, event in enumerate(history) if at >= told and at not in dealt.values()]
    for _, events in groupby(_with_cards_got(news), _run):
        run = list(events)
        if run[0]["type"] == "move":
            yield _moves(seating, run)
        elif scores or run[0]["type"] != "score":
            seats = [seat for event in run for seat in event.get("seats", ())]
            yield _outcome(seating, run[0] | {"seats": seats})


def _moves(seating: Seating, run: list[Event]) -> Text:
    setup, pack, who = seating.setup, seating.setup.pack, seating.subject([run[0]["seat"]])
    verb, _, rest = run[0]["move"].partition(" ")
    if verb in ("discard", "show"):
        seen = [card for event in run if (card := event["move"].partition(" ")[2])]
        shown, unseen = show_cards(pack, seen), len(run) - len(seen)
        if unseen:
            return styled(
                pack, Message("cli-discards-unseen", **who, count=unseen, seen=len(seen)), move=shown
            )
        return styled(pack, Message(_TOLD[verb], **who), move=shown)
    if any(verb == card.text for card in pack.cards):
        return styled(
            pack, Message("cli-plays", **who), move=show_card(pack, verb) + (f", {rest}" if rest else "")
        )
    if verb == "trump" and rest == "none":
        return styled(pack, Message("cli-names-no-trumps", **who))
    if verb == "trump":
        return styled(pack, Message("cli-names-trumps", **who), suit=show_suit(pack, rest))
    if told := (_TOLD | own(setup, "TOLD", {})).get(verb):
        line = styled(pack, Message(told, **who), move=show_move(setup, rest, verb))
        line.rstrip()
        return line
    return styled(pack, Message("cli-says", **who), move=show_move(setup, run[0]["move"]))


def _outcome(seating: Seating, event: Event) -> Text:
    pack, who = seating.setup.pack, seating.subject(event["seats"] or [event.get("seat", 0)])
    match event:
        case {"type": "receive", "cards": [], "count": count}:
            return styled(pack, Message("cli-gets-unseen", **who, count=count))
        case {"type": "receive", "cards": cards}:
            return styled(pack, Message("cli-gets", **who), move=show_cards(pack, cards))
        case {"type": "turn_up", "card": card}:
            return styled(pack, Message("cli-turned-up"), card=show_card(pack, card))
        case {"type": "answer", "answer": answer}:
            return styled(pack, Message("cli-holds", **who, count=answer))
        case {"type": "trick"}:
            return styled(pack, Message("cli-takes-trick", **who), "bold")
    points, item = f"{event['points']:+}", message_in(event, "text")
    scored = styled(pack, Message("cli-scores", who=who["who"], points=points, item=item), "cyan")
    return Text.assemble(scored, " ", show_cards(pack, event["cards"]))
