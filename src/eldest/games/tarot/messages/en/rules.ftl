### The tarots. A game's message is its summary; `-place` says where it is played and how it differs.

tarot-game-scarto = The easiest way into tarot: 78 cards from Piedmont, no bidding, everyone alone.
tarot-game-scarto-title = Scarto
tarot-game-scarto-place = Piedmont: three players, 78 cards, and only the cards won count.
tarot-game-ottocento = Five centuries of Bolognese tarot: build sequences with your partner, and break theirs.
tarot-game-ottocento-title = Ottocento
tarot-game-ottocento-place = Bologna: two pairs, 62 cards, with combinations and signals.
tarot-option-signals = A lead may carry a signal: busso, volo or striscio.
tarot-option-signals-title = Signals

## Moves

tarot-task-declare = declare combinations, if you wish
tarot-task-signal = lead, with a signal if you wish
tarot-keep-honours = You must keep { $card }: a King, the Angel or the Fool may never be discarded.
tarot-keep-the-bagatto = You must keep { $card }: the Bagatto may be discarded only if it is your one trump.
tarot-keep-tarocchi = You must keep { $card }: a King or a tarocco may never be discarded.
tarot-show-the-rest = Every card that you show must be part of a combination: show the rest of one with { $cards }.
tarot-already-shown = { $card } is already shown.
tarot-in-no-combination = { $card } is in no combination in your hand.
tarot-signal-only-a-lead = Only the lead to a trick may carry a signal.
tarot-signal-not-this-suit = A signal may go only with a trump, or a suit whose King was played to an earlier trick.
tarot-volo-is-untrue = Volo says that this is your last card of the suit, and it is not: you may say striscio.
tarot-striscio-is-untrue = Striscio says that you have more of the suit, and you have none: you may say volo.

## Scarto's count, in groups of three cards. A blank is a card of no value.

tarot-three = Three
tarot-two-and-a-blank = Two and a blank
tarot-one-and-two-blanks = One and two blanks
tarot-the-fool = The Fool
tarot-count = A count of { $count }, less { $par }
tarot-owes-a-stake =
    { $above ->
        [one] Finishes last, and owes the winner one stake
       *[other] Finishes last, and owes each of the others one stake
    }

## Ottocento's count

tarot-cricca-tarocchi = Cricca of tarocchi
tarot-cricca-rank = Cricca of { $rank_plural }
tarot-doubled-cricche = Cricche doubled, for three or more
tarot-grande = Grande
tarot-sequence-suit = Sequence in { $suit }
tarot-sequence-moors = Sequence of Moors
tarot-sequence-aces = Sequence of Aces
tarot-doubled-sequences = Sequences doubled, for three or more
# $line is one of the combinations above.
tarot-declared = Declared: { $line }
tarot-card-points = Card points
tarot-last-trick = Last trick
