ohhell-game = Digues quantes bases faràs, i després fes-ne exactament aquestes.
ohhell-game-title = Oh Hell
ohhell-game-place = Es juga arreu del món, amb molts noms.
ohhell-option-tricks = Quantes cartes rep cada jugador.
ohhell-option-tricks-title = Cartes per cap
ohhell-preset-ten-tricks = Deu bases
ohhell-preset-quick = Ràpida
ohhell-hook = Qui reparteix no pot fer que les apostes sumin { $tricks }.

ohhell-tricks = Bases: fetes, { $took }; apostades, { $bid }
ohhell-exactly = Aposta exacta
