### Panguingue. The game's message is its summary; `-place` says where it is played.

panguingue-game = The big rummy of the American West: up to sixteen players, eight packs, and melds that pay.
panguingue-game-title = Panguingue
panguingue-game-place = The west coast of the United States, in homes and card rooms.
panguingue-option-deals = How many deals the match lasts.
panguingue-option-deals-title = Deals
panguingue-option-packs = How many packs of 40 cards are shuffled together.
panguingue-option-packs-title = Packs
panguingue-option-forcing = You may make the next player take a discard that fits one of their melds.
panguingue-option-forcing-title = Forcing
panguingue-option-keep-draw = A stock card is drawn unseen, and any card may then be discarded.
panguingue-option-keep-draw-title = Keep the draw
panguingue-option-card-room = Only the first upcard or a stock card just refused may be taken, and every meld must use the card drawn or taken.
panguingue-option-card-room-title = Card room
panguingue-option-pips = The pack has 8, 9 and 10 in the place of Jack, Queen and King.
panguingue-option-pips-title = Pips for courts
panguingue-preset-standard = Standard
panguingue-preset-card-room = Card room
panguingue-preset-keep-the-draw = Keep the draw
panguingue-card-room-shows-draws = The options card_room and keep_draw cannot both be true: a card room shows every draw.

## Moves. An $example is a move as it is typed.

panguingue-task-stay = stay or drop
panguingue-task-draw = draw or take the discard
panguingue-task-meld = meld or discard
panguingue-task-meld-taken = meld the card that you took
panguingue-task-force = force the next player to take your discard, or pass
panguingue-expect-discard = It is your turn to discard { $cards }.
panguingue-expect-meld = It is your turn to meld, as in { $example }.
panguingue-expect-meld-or-discard = It is your turn to meld, as in { $example }, or to discard { $cards }.
panguingue-meld-once = You may meld only once in a turn.
panguingue-forced = You have been forced: you must take { $card_the } and meld it.
panguingue-draw-first = A turn starts with a card: draw from the stock, or take the discard to meld it.
panguingue-cannot-take = You may take { $card_the } only if you can meld it at once, and you cannot. Draw instead.
panguingue-dead-discard = { CAPITAL($card_the) } came from a hand, and in a card room such a discard is dead. Draw instead.
panguingue-meld-the-taken = You took { $card_the }, so you must meld it before you discard.
panguingue-discard-the-drawn = You have not melded { $card_the } that you drew, so it must be your discard.
panguingue-not-held = You do not hold { $card_the }.

## Melds. A player's table is all the melds that he has laid down.

panguingue-too-few-copies =
    { $owned ->
        [0] You do not have { $card_the }, in your hand or on your own table.
       *[other] You have only { $owned } of { $card_the }, in your hand or on your own table.
    }
panguingue-table-must-stay = A meld lists your whole table, and every card there must stay: { $melds }.
panguingue-add-a-card = You must add at least one card to your table.
panguingue-use-the-taken = Your meld must use { $card_the } that you took.
panguingue-use-the-drawn = Your meld must use { $card_the } that you drew.
panguingue-keep-the-group = A one-suit group takes no other suit: you must keep a group of { $card } alone.
# The example is typed just so.
panguingue-name-your-table = Name the cards of your whole table, with / between the melds: meld 3S 3H 3D / 4C 5C 6C.
panguingue-table-too-big = A table holds at most eleven cards, not { $size }.
panguingue-not-a-meld = { $cards } is not a meld.
panguingue-meld-too-small = A meld needs at least three cards.
panguingue-meld-too-big = A table holds at most eleven cards.
panguingue-bad-group = A group must be all of one suit or show at least three; only Aces and { $rank_plural } may show two.
panguingue-index = { $rank_index }
panguingue-bad-sequence = A sequence runs in the order { $order }, with no gap, no repeat and no turning the corner.
panguingue-group-or-sequence = A meld is a group of one rank, or a sequence in one suit.
panguingue-sequence = Sequence in { $suit }, { $low } to { $high }
panguingue-group = Group in { $suit }
# The valle ranks are 3, 5 and 7.
panguingue-valle-group = Valle group in { $suit }
panguingue-mixed-group = Group of mixed suits
panguingue-mixed-valle-group = Valle group of mixed suits

## Items of the score. Conditions are melds that collect chips; the tops are the chips paid by those who dropped.

panguingue-dropped = Dropped, and paid the tops
panguingue-conditions = Conditions
panguingue-paid-for-conditions = Paid for conditions
panguingue-going-out = Going out
panguingue-paid-the-winner = Paid the winner
panguingue-conditions-again = Conditions again
panguingue-paid-again = Paid for the winner's conditions again
panguingue-tops-returned = Tops returned: the stock ran out
panguingue-the-tops = The tops
# $what is one of the items above.
panguingue-from-each = { $what }: { $chips } from each of { $players } players
