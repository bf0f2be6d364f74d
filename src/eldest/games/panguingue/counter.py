"""What the melds on a player's table are worth in Pan."""

from eldest.engine.game import Game
from eldest.games.panguingue import melds, wording
from eldest.messages import Message
from eldest.scoring.counter import Count, Method, Pile
from eldest.scoring.piles import check_copies


def _count(pile: Pile) -> Count:
    pack = pile.setup.pack
    spreads = wording.read_melds(pack, pile.text)
    check_copies(pack, [card for cards in spreads for card in cards])
    table = [melds.melds_of(wording.table_of(pack, [cards]))[0] for cards in spreads]
    size = sum(map(len, spreads))
    return Count(
        [
            pile.line(wording.name_of(pack, meld), melds.value_of(meld), melds.cards_of(meld))
            for meld in table
        ],
        [Message("panguingue-count-in-chips")],
        [Message("panguingue-count-too-many", most=melds.OUT, count=size)] if size > melds.OUT else [],
    )


def method_for(game: Game) -> Method:
    return Method(_count, Message("panguingue-count-prompt"), ("melds",))
