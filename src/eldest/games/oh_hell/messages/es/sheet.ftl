ohhell-sheet-bids = Apuestas
ohhell-sheet-tricks = Bazas hechas
ohhell-sheet-bids-add-up =
    { $count ->
        [one] Las apuestas suman { $count } baza, y quien reparte debe evitarlo.
       *[other] Las apuestas suman { $count } bazas, y quien reparte debe evitarlo.
    }
ohhell-sheet-took = { $name } { $tricks } de { $bid }
