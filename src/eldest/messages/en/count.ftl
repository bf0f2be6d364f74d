### The counter: it adds up what some real cards are worth. A "pile" is the cards that a side has won.

count-title = Counter
count-game = Game
count-loading = Loading…
count-no-cards = No cards yet
count-choose-trumps = Choose trumps first.
count-counting = Counting…
count-retrying = No answer yet. Trying again…
count-total = Total
count-this-pile = This pile
count-other-side = Other side
count-the-other-side = The other side
# The steps of the sum. The first is a small button.
count-working = Working
count-the-working = The working
count-working-empty = Each part of the count will be listed here.
count-not-whole = This is not a whole pile yet.
count-trumps = Trumps
count-players = Players
count-last-trick = It won the last trick
count-these-are = These cards are
count-a-pile = A side's pile
count-a-declaration = A declaration
count-pips = 8, 9, 10 in place of J, Q, K
count-side-won = The cards that one side won.

## Choosing cards

count-typed-cards = The cards, typed
count-type-cards = Tap the cards below, or type them
count-type-melds = Tap below, or type: { $example }
count-cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
count-card-times = { $name }, { $count } of them
count-next-meld = Next meld
count-undo = Undo
count-clear = Clear
count-suit-title = { CAPITAL($suit) }

## Cards that cannot be counted

count-too-long = A list of cards may be at most { NUMBER($most, useGrouping: "always") } characters long.
count-too-many-copies =
    { $count ->
        [2] { $card } is listed twice, and the pack has only { $most }.
       *[other] { $card } is listed { $count } times, and the pack has only { $most }.
    }
count-not-whole-tricks =
    { $count ->
        [one] A trick has { $players } cards, so a pile cannot be { $count } card.
       *[other] A trick has { $players } cards, so a pile cannot be { $count } cards.
    }
count-pile-too-big = Only { $most } cards are played in a deal, so a pile cannot be { $count }.
count-no-counter = { $game } has no pile to count: use a score sheet. The counter is for { $games }.
count-no-declarations = { $game } has no declarations.
count-no-last-trick = { $game } has no points for the last trick.
count-declaration-last-trick = A declaration comes before the play, so it cannot have the last trick.
count-needs-trumps = In { $game } the count depends on trumps: name them, as in --trump H.
count-bad-trumps = Trumps must be { $suits }, not { $given }.
count-suit-choice = { $letter } ({ $suit })
