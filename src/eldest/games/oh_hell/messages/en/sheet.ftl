### Oh Hell's score sheet.

ohhell-sheet-bids = Bids
ohhell-sheet-tricks = Tricks won
ohhell-sheet-bids-add-up =
    { $count ->
        [one] The bids add up to { $count } trick, which the dealer must not let happen.
       *[other] The bids add up to { $count } tricks, which the dealer must not let happen.
    }
# One player's tricks and bid, in a list.
ohhell-sheet-took = { $name } { $tricks } of { $bid }
