ohhell-sheet-bids = Annonces
ohhell-sheet-tricks = Plis faits
ohhell-sheet-bids-add-up =
    Les annonces font { $count ->
        [one] { $count } pli
       *[other] { $count } plis
    } en tout, ce que le donneur doit éviter.
ohhell-sheet-took = { $name } { $tricks } sur { $bid }
