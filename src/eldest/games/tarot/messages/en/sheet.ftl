### The score sheets and the counter of Scarto and Ottocento. A "pile" is the cards that a side has won.

## Scarto

tarot-sheet-counts = Each pile's count
tarot-sheet-counts-help = Counted in threes, the dealer's with the discards.
tarot-sheet-dealer-counts = { $name } dealt, and the dealer's three discards count at least 1.
tarot-count-scarto-prompt = One player's pile; the dealer's has the discards.
tarot-count-size-with-fool =
    A pile with the Fool cannot be { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }: it is so many threes, and the Fool is one card more, or leaves one three short.
tarot-count-size-without-fool =
    A pile without the Fool cannot be { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }: it is so many threes, and the Fool is one card more, or leaves one three short.
# "A count of 7, less 26, scores -19."
tarot-count-scores = { $count }, scores { $points }.

## Ottocento

# Followed by one of the next two.
tarot-sheet-enter-by = Enter
tarot-sheet-by-cards = The cards
tarot-sheet-by-points = The points
tarot-sheet-declaration = Declaration
tarot-sheet-declaration-help = It scores at once, and can win the match.
tarot-sheet-who-declares = Who declares?
tarot-sheet-cards-shown = The cards shown
tarot-sheet-points-declared = Points declared
# An item of the score.
tarot-sheet-declared-item = Declared
tarot-sheet-declared = { $name } declared { $points }
tarot-sheet-already-declared = { $name } has already declared in this deal. Change that entry instead.
tarot-sheet-too-many-shown = That is { $count } cards, and a hand has { $size }.
tarot-sheet-no-combination = These cards make no cricca and no sequence.
tarot-sheet-already-shown = Another player has already shown { $card_the }.
tarot-sheet-who-won-last = Who won the last trick?
tarot-sheet-whose-pile = Whose pile?
tarot-sheet-whose-pile-help = The smaller pile is quicker: the other is the rest of the pack.
tarot-sheet-pile = The pile
tarot-sheet-pile-help = With the dealer's discards. It is empty if the side won no trick.
tarot-sheet-pile-empty = The pile has no cards. Did that side win no trick at all? The others would then score the whole pack.
tarot-sheet-combinations = Combinations
tarot-sheet-the-count = The count: { $shares }
tarot-sheet-must-have-a-trick = { $name } must have won a trick, which is 2 card points or more.
tarot-sheet-pile-size =
    { $count ->
        [one] The pile of { $name } cannot be { $count } card.
       *[other] The pile of { $name } cannot be { $count } cards.
    }
tarot-sheet-pile-with-discards = { $dealer } dealt, so it has the two discards, and four cards a trick; one more if it kept the Matto from a lost trick, or one fewer if the others did.
tarot-sheet-pile-without-discards = { $dealer } dealt, so it has no discards, and four cards a trick; one more if it kept the Matto from a lost trick, or one fewer if the others did.
tarot-sheet-no-trick-no-last = { $name } won no trick, so not the last.
tarot-count-ottocento-prompt = The smaller pile gives both sides' scores.
tarot-count-hand-size = A hand has { $size } cards, not { $count }.
tarot-count-no-trick = A side that won no trick has no pile, and cannot have the last trick.

## A declaration at the table

tarot-declare-not-now = You may declare only in the first trick, just before you play.
tarot-declare-not-held = You do not hold { $cards }.
tarot-declare-idle = Not yet part of a combination: { $cards }.
