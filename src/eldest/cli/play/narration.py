"""Words for what has happened, from a seat's own history."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from rich.text import Text

from eldest.cli.cards import show_card, show_cards, show_suit
from eldest.cli.scores import Company
from eldest.engine.cards import Pack
from eldest.engine.errors import listing

Event = dict[str, Any]

_VERBS = {
    "bid",
    "pass",
    "discard",
    "show",
    "meld",
    "draw",
    "take",
    "stay",
    "force",
    "drop",
    "keep",
    "declare",
    "double",
}
"""The moves whose first word can follow a name. For any other, the player "says" it."""


def show_move(pack: Pack, text: str) -> Text:
    """A move, with its cards in colour."""
    texts = {card.text for card in pack.cards}
    return Text(" ").join(show_card(pack, word) if word in texts else Text(word) for word in text.split())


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


def narrate(company: Company, history: list[Event], told: int, scores: bool = True) -> Iterator[Text]:
    """The events after the first `told`."""
    dealt = {
        event["seat"]: at for at, event in reversed(list(enumerate(history))) if event["type"] == "receive"
    }
    news = [event for at, event in enumerate(history) if at >= told and at not in dealt.values()]
    for _, events in groupby(_with_cards_got(news), _run):
        run = list(events)
        if run[0]["type"] == "move":
            yield _moves(company, run)
        elif scores or run[0]["type"] != "score":
            seats = [seat for event in run for seat in event.get("seats", ())]
            yield _outcome(company, run[0] | {"seats": seats})


def _count(cards: int) -> str:
    return "a card" if cards == 1 else f"{cards} cards"


def _moves(company: Company, run: list[Event]) -> Text:
    pack, seats, move = company.setup.pack, [run[0]["seat"]], run[0]["move"]
    verb, _, rest = move.partition(" ")
    if verb in ("discard", "show"):
        seen = [card for event in run if (card := event["move"].partition(" ")[2])]
        unseen = [f"{_count(len(run) - len(seen))} face down"] if len(seen) < len(run) else []
        parts = [*map(Text, unseen), *([show_cards(pack, seen)] if seen else [])]
        return Text.assemble(company.does(seats, verb), " ", Text(", and ").join(parts))
    if any(verb == card.text for card in pack.cards):
        return Text.assemble(
            company.does(seats, "play"), " ", show_card(pack, verb), f", {rest}" if rest else ""
        )
    if verb == "trump":
        suit = Text("no trumps") if rest == "none" else show_suit(pack, rest) + " as trumps"
        return Text.assemble(company.does(seats, "name"), " ", suit)
    if verb == "done":
        return Text(f"{company.side(seats)} {'are' if company.you in seats else 'is'} done")
    if verb in _VERBS:
        return Text.assemble(company.does(seats, verb), " " if rest else "", show_move(pack, rest))
    return Text.assemble(company.does(seats, "say"), " “", show_move(pack, move), "”")


def _outcome(company: Company, event: Event) -> Text:
    pack = company.setup.pack
    match event:
        case {"type": "receive", "seat": seat, "cards": cards, "count": count}:
            return Text.assemble(company.does([seat], "get"), " ", show_cards(pack, cards) or _count(count))
        case {"type": "turn_up", "card": card}:
            return Text.assemble(show_card(pack, card), " is turned up")
        case {"type": "answer", "seat": seat, "answer": answer}:
            return Text(f"{company.does([seat], 'hold')} {answer or 'none'}")
        case {"type": "trick", "seat": seat}:
            return Text(f"{company.does([seat], 'take')} the trick", "bold")
        case {"type": "score", "seats": seats, "points": points, "text": text, "cards": cards}:
            words = f"{company.side(seats)} {points:+}: {text} "
            return Text.assemble((words, "cyan"), show_cards(pack, cards))
    return Text(listing(map(str, event.values())))
