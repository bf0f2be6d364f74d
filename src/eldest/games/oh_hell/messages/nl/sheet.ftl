ohhell-sheet-bids = Biedingen
ohhell-sheet-tricks = Gehaalde slagen
ohhell-sheet-bids-add-up =
    De biedingen zijn samen { $count } { $count ->
        [one] slag
       *[other] slagen
    }, en dat mag de deler niet laten gebeuren.
ohhell-sheet-took = { $name } { $tricks } van { $bid }
