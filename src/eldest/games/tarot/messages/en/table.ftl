### Scarto and Ottocento at the browser table. For $who, see messages/en/table.ftl.

## How the cards rank

# A small button: at most 14 letters.
tarot-table-card-order = Card order
tarot-table-order-title = Card order, from the top
tarot-table-order-long = Swords and batons
tarot-table-order-round = Cups and coins run backwards
# $knight is the letter in the Knight's corner.
tarot-table-order-round-help = Below the Jack, the smaller number wins. { $knight } is the Knight.
tarot-table-order-piedmontese = The Angel, 20, beats the World, 21.
tarot-table-order-bolognese = By tradition only 5 to 16 are numbered. Of the four Moors, the last played wins.
# A heading: "The Fool".
tarot-table-order-fool = { CAPITAL($card_the) }
tarot-table-order-fool-help = It is no trump. Play it at any turn: it never wins the trick, but you keep it.

## The count

tarot-table-threes = Cards count in threes: their values, less 2. The Fool counts by itself.
tarot-table-declared = Declared
tarot-table-won-in-tricks = Won in tricks
# Small labels under the Begato or the Matto in a sequence. $card is the trump that it stands for.
tarot-table-wild = wild
tarot-table-wild-for = for { $card }

## Declaring

tarot-table-declare-raised = Declare the raised cards?
tarot-table-declare-help = It scores at once, but the others see your cards.
tarot-table-counting = Counting…
# Three buttons in a row.
tarot-table-nothing = Nothing
tarot-table-my-best = My best
tarot-table-declare = Declare
tarot-table-declare-points = Declare { $points }
# What a player says, on the name plate.
tarot-table-said-declare = Declare { $points }
# Advice. $cards are small cards.
tarot-table-show = Show { $cards }
tarot-table-declarations = Declarations
tarot-table-has-shown = { $name } has shown { $cards }
tarot-table-declared-by =
    { $who ->
        [you] You declared { $points }
       *[one] { $name } declared { $points }
    }
# A heading over cards.
tarot-table-shown-by =
    { $who ->
        [you] You showed
       *[one] { $name } showed
    }
# Under a declared card.
tarot-table-played = played

## Signals. Each has a button with a small note, in a third of a phone's width.

tarot-table-busso = Busso
tarot-table-busso-says = I am strong
tarot-table-busso-said = Busso: strong in { $suit }
tarot-table-volo = Volo
tarot-table-volo-says = my last one
tarot-table-volo-said = Volo: no more { $suit }
tarot-table-volo-needs = Volo goes only with your last card of a suit.
tarot-table-striscio = Striscio
tarot-table-striscio-says = I have more
tarot-table-striscio-said = Striscio: more { $suit }
tarot-table-striscio-needs = Striscio goes only with a card that is not your last of its suit.
tarot-table-signal-where = A signal goes only with a trump, or with a suit whose King has been played.
tarot-table-lead-or-signal = Your lead, with a signal if you wish
tarot-table-lead-with = Your lead, with { $signal }

## Combinations that are made, or still open

# A small button, and its dialog's title: at most 14 letters.
tarot-table-combinations = Combinations
tarot-table-so-far =
    { $points ->
        [0] { $name }: none so far
       *[other] { $name }: { $points } so far
    }
# Where a card is.
tarot-table-won = won
tarot-table-held = in your hand
tarot-table-not-won = not yet won
tarot-table-still-open = Still open
tarot-table-out-of-reach = Out of reach
tarot-table-up-to = up to { $most }
tarot-table-prospects-help = This goes by the cards that you have seen. Declarations have been scored already.
tarot-table-deal-ending = This deal is ending: its count is next.
