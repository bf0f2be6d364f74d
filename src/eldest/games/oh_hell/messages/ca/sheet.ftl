ohhell-sheet-bids = Apostes
ohhell-sheet-tricks = Bases fetes
ohhell-sheet-bids-add-up =
    { $count ->
        [one] Les apostes sumen { $count } basa, i qui reparteix ho ha d'evitar.
       *[other] Les apostes sumen { $count } bases, i qui reparteix ho ha d'evitar.
    }
ohhell-sheet-took = { $name } { $tricks } de { $bid }
