ohhell-sheet-bids = Dichiarazioni
ohhell-sheet-tricks = Prese fatte
ohhell-sheet-bids-add-up =
    Le dichiarazioni fanno in tutto { $count ->
        [one] { $count } presa
       *[other] { $count } prese
    }, e il mazziere deve evitarlo.
ohhell-sheet-took = { $name } { $tricks } su { $bid }
