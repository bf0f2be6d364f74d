### The score sheets and the counter of Manille, Manillen, Malilla and Butifarra.

manille-sheet-points-help = Counters, and one for each trick.
manille-sheet-trumps = Trumps
manille-sheet-a-suit = A suit
manille-sheet-no-trumps = No trumps
# These two stand among the $calls, below.
manille-sheet-call-no-trumps = no trumps
manille-sheet-call-botifarra = botifarra
manille-sheet-doubles = Doubles
manille-sheet-no-doubles = None
# "Ann & Cass 40, Bert & Dai 32 (botifarra, Contro)"
manille-sheet-with-calls = { $entry } ({ $calls })

manille-sheet-counters-only = Counters only: tricks count nothing.
manille-sheet-counts-double = The last deal was level, so this one counts double.
# The dealer's last card, which is shown in Malilla and scores.
manille-sheet-turn-up = The card turned for trumps
manille-sheet-turn-up-help = It scores for the dealer's side.
# "King +3"
manille-sheet-turned-rank = { CAPITAL($rank) } +{ $points }
manille-sheet-turned-other = Another card
# A failure to play a card that the rules demand: renunci, renonce.
manille-sheet-revoke = Revoke
manille-sheet-who-revoked = Which side revoked?
manille-sheet-revoke-help = The other side takes all { $points } points, with the doubles that stood.
manille-sheet-revoke-loses = The side loses the match.
manille-sheet-revoked = { $name } revoked

## Auction Manille. The widow is the cards left over from the deal.

manille-sheet-who-declared = Who declared?
manille-sheet-who-bid = Who won the bidding?
manille-sheet-all-passed = All passed
manille-sheet-drawn = Cards drawn from the widow
# Followed by one of the next two.
manille-sheet-contract = The bid was for
manille-sheet-for-points = Points
manille-sheet-for-all = Every trick
# Followed by one of the next two.
manille-sheet-widow = The widow
manille-sheet-exchanged = Exchanged
manille-sheet-kept = Left alone
manille-sheet-bid = The bid
manille-sheet-tricks = Tricks taken
manille-sheet-declared =
    { $drawn ->
        [0] { $name } declared and took { $points }
       *[other] { $name } declared, drew { $drawn } and took { $points }
    }
manille-sheet-bid-and-took = { $name } bid { $bid } and took { $points }
manille-sheet-bid-all = { $name } bid every trick and took { $tricks }

## The counter

manille-count-player-won = The cards that one player won.
# "2 Kings at 3": each is worth $value.
manille-count-rank =
    { $count ->
        [one] { $count } { $rank } at { $value }
       *[other] { $count } { $rank_plural } at { $value }
    }
manille-count-other-side = The other side has { $points }.
