"""What someone watching an engine deal would write on the sheet. Each function yields `(form, facts)`."""

from eldest.engine.bits import places
from eldest.engine.events import Moved, Scored, Turned, Won
from eldest.engine.phases.auction import ALL
from eldest.engine.ranking import NO_TRUMP
from eldest.games.panguingue.finder import MELD
from eldest.games.panguingue.melds import table_size, table_value

RANKS = {"5": "five", "9": "nine", "A": "ace", "K": "king", "Q": "queen", "J": "jack"}


def events(deal, kind):
    return [event for event in deal.log.public if isinstance(event, kind)]


def moves(deal):
    return [
        (event.seat, deal.move(event.move)) for event in deal.log.seen_by(None, True) if type(event) is Moved
    ]


def pile(deal, side):
    return [deal.pack.cards[card] for card in deal.pile_cards(side)]


def worth(cards, **values):
    return sum(values.get(card.rank, 0) for card in cards)


def don(deal):
    trump = "SHDC"[deal.trump]
    for trick in events(deal, Won):
        for card in (deal.pack.cards[code] for code in trick.cards):
            plain = "59" if deal.hand_size == 13 else "5"
            if card.rank in (RANKS if card.suit == trump else plain):
                counter = f"{'trump' if card.suit == trump else 'plain'}_{RANKS[card.rank]}"
                yield "peg", {"side": trick.seat % 2, "counter": counter}
    if deal.setup.game.name == "irish-don":
        if max(deal.scores) < deal.target:
            yield "end", {}
    elif any(str(event.reason) == "Count for game" for event in events(deal, Scored)):
        ours, theirs = (worth(pile(deal, side), A=4, K=3, Q=2, J=1, T=10) for side in (0, 1))
        honours = high_low_jack(deal, trump) if deal.setup.word("after_play") == "high_low_jack" else {}
        yield "game", {"side": "level" if ours == theirs else int(theirs > ours), **honours}


def high_low_jack(deal, trump):
    takers = {card.rank: side for side in (0, 1) for card in pile(deal, side) if card.suit == trump}
    order = "59AKQJT876432" if deal.setup.word("trump_order") == "five_nine" else "AKQJT98765432"
    dealt = [rank for rank in order if rank in takers]
    return {"high": takers[dealt[0]], "low": takers[dealt[-1]], "jack": takers.get("J", "none")}


def peneech(deal):
    tricks, cotton = events(deal, Won), deal.setup.word("scoring") == "cotton"
    if not tricks:
        yield "redeal", {}
    turned = [deal.pack.cards[event.card] for event in events(deal, Turned)]
    for number, trick in enumerate(tricks):
        trump = turned[number].suit
        played = [deal.pack.cards[code] for code in trick.cards]
        counted = [card for card in played if card.suit == trump or not (cotton or card == "7D")]
        ups = turned[number + 1 : number + 2] if cotton else turned[number : 8 if number == 6 else number + 1]
        for cards, seven in ((counted, "peneech_played"), (ups, "peneech_turned")):
            for card in cards:
                if card == "7D" or card.rank in "AKQJ":
                    yield "peg", {"side": trick.seat, "counter": seven if card == "7D" else RANKS[card.rank]}
    if any("less seven" in str(event.reason) for event in events(deal, Scored)):
        yield "tricks", {"tricks": [sum(trick.seat == seat for trick in tricks) for seat in (0, 1)]}


def pitch(deal, asked):
    trump = "SHDC"[deal.trump]
    takers = {card.text: side for side in range(deal.sides) for card in pile(deal, side)}
    cards = {name: rank + trump for name, rank in zip(("high", "low", "jack", "game"), "A2JT", strict=True)}
    cards |= {"pedro": "5" + trump, "sancho": "9" + trump, "dom": "3" + trump, "snoozer": "Joker"}
    cards["off_five"] = "5" + "CDHS"[deal.trump]
    if deal.setup.word("low") == "holder" or deal.setup.game.name in ("louisiana-pedro", "pidro"):
        takers[cards["low"]] = next(deal.side(seat) for seat, move in moves(deal) if move == cards["low"])
    facts = {"bidder": deal.bidder, "bid": deal.bid}
    if "order" in asked:
        dealt = [rank + trump for rank in "AKQJT98765432" if rank + trump in takers]
        cards |= {"high": dealt[0] if dealt else "Joker", "low": dealt[-1] if dealt else None}
        captured = [deal.pack.cards[code].text for trick in events(deal, Won) for code in trick.cards]
        facts["order"] = [
            name for card in captured for name in cards if cards[name] == card and name in asked
        ]
    yield "deal", facts | {name: takers.get(card, "none") for name, card in cards.items() if name in asked}


def manille_values(deal):
    best = {"butifarra": "9AKNJ", "malilla": "7AKNJ"}.get(deal.setup.game.name, "TAKQJ")
    return dict(zip(best, (5, 4, 3, 2, 1), strict=True))


def manille_points(deal, side):
    tricks = 0 if deal.setup.game.name == "manillen" else deal.tricks_of(side)
    return worth(pile(deal, side), **manille_values(deal)) + tricks


def manille(deal, asked):
    facts = {"points": [manille_points(deal, 0), None]}
    if "turn_up" in asked:
        facts["turn_up"] = worth([deal.pack.cards[events(deal, Turned)[0].card]], **manille_values(deal))
    if "doubles" in asked:
        facts["doubles"] = sum(move.text == "double" for _, move in moves(deal))
        facts["trumps"] = "none" if deal.trump == NO_TRUMP else "suit"
    yield "deal", facts


def auction(deal, asked):
    if deal.bidder < 0:
        yield "deal", {"bidder": "none"}
        return
    said = [move.text for _, move in moves(deal)]
    facts = {
        "bidder": deal.bidder,
        "draw": sum(text.startswith("discard") for text in said),
        "contract": "all" if deal.bid == ALL else "points",
        "widow": "keep" if "keep" in said else "exchange",
        "bid": deal.bid,
        "points": manille_points(deal, deal.bidder),
        "tricks": deal.tricks_of(deal.bidder),
    }
    yield "deal", {name: value for name, value in facts.items() if name in asked}


def scarto(deal):
    counts = []
    for seat in range(3):
        cards = [card for card in pile(deal, seat) if card != "Fool"]
        above_blanks = worth(cards, K=4, Q=3, N=2, J=1) + 4 * sum(card in ("T1", "T20") for card in cards)
        counts.append(above_blanks + (len(cards) + 2) // 3 + 4 * ("Fool" in pile(deal, seat)))
    yield "deal", {"counts": counts}


def ottocento(deal):
    for seat in ((deal.dealer + step) % 4 for step in range(1, 5)):
        if shown := deal.facts()["shown"][seat]:
            yield "declare", {"player": seat, "cards": shown}
    if deal.tricks.finished == 15:
        side = min((0, 1), key=lambda side: len(pile(deal, side)))
        cards = [card.text for card in pile(deal, side)]
        yield "count", {"last_trick": events(deal, Won)[-1].seat % 2, "side": side, "cards": cards}


def oh_hell(deal):
    tricks = [len(places(deal.pile(seat))) // deal.players for seat in range(deal.players)]
    yield "deal", {"bids": deal.facts()["bids"], "tricks": tricks}


def pan(deal):
    paid = [0] * deal.players
    for seat, move in moves(deal):
        if move.text == "drop":
            yield "drop", {"player": seat}
        elif move.code >= MELD:
            value = table_value(move.code - MELD)
            if table_size(move.code - MELD) == 11:
                yield "out", {"player": seat, "worth": value}
            elif value > paid[seat]:
                yield "collect", {"player": seat, "chips": value - paid[seat]}
                paid[seat] = value
    if deal.winner < 0:
        yield "void", {}


def entries_of(deal, forms):
    """The entries for a finished deal that has a log."""
    game = deal.setup.game
    asked = {field.name for form in forms.values() for field in form.fields}
    if game.family in ("Pedro", "Cinch"):
        return pitch(deal, asked)
    if game.family == "Manille":
        return (auction if game.name.startswith("auction") else manille)(deal, asked)
    by_name = {
        "peneech": peneech,
        "scarto": scarto,
        "ottocento": ottocento,
        "oh-hell": oh_hell,
        "panguingue": pan,
    }
    return by_name.get(game.name, don)(deal)
