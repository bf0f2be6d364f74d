### The score sheets of Pedro and Cinch. The counters are trumps that have names: High, Low, Jack, Game and so on.

pedro-sheet-help = Say who took each counter in trumps.
pedro-sheet-who-bid = Who won the bidding?
pedro-sheet-bid = The bid
pedro-sheet-not-dealt = Not dealt
pedro-sheet-worth =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
# Beside a counter's name: "the Five, 5 points". $card is one of the next nine.
pedro-sheet-card-worth = { $card }, { pedro-sheet-worth }
pedro-sheet-the-ace = the Ace
pedro-sheet-the-two = the Two
pedro-sheet-the-ten = the Ten
pedro-sheet-the-five = the Five
pedro-sheet-the-nine = the Nine
pedro-sheet-the-three = the Three
pedro-sheet-the-joker = the Joker
pedro-sheet-highest = the highest trump dealt
pedro-sheet-lowest = the lowest trump dealt
pedro-sheet-two-played = whoever played the Two
pedro-sheet-made = { $name } bid { $bid } and made it with { $points }
pedro-sheet-failed = { $name } bid { $bid } and failed with { $points }
pedro-sheet-too-many-undealt =
    { $count ->
        [one] Only { $count } card stayed undealt, so not all of { $counters }.
       *[other] Only { $count } cards stayed undealt, so not all of { $counters }.
    }
pedro-sheet-no-low = Some trump is always Low, unless the bidder led the Joker and no other was dealt.
pedro-sheet-order = The order of capture
# One part of $needs, below.
pedro-sheet-needed = { $name } needed { $points }
pedro-sheet-who-went-out = Who went out first? { $needs }. Give the counters in the order they were taken.

## The counter

pedro-count-prompt = The cards that one side won. The Two of trumps goes with the side that played it.
pedro-count-other-side = The other side has { $points }.
