ohhell-game = Di cuántas bazas harás, y luego haz exactamente esas.
ohhell-game-title = Oh Hell
ohhell-game-place = Se juega en todo el mundo, con muchos nombres.
ohhell-option-tricks = Cuántas cartas recibe cada jugador.
ohhell-option-tricks-title = Cartas por jugador
ohhell-preset-ten-tricks = Diez bazas
ohhell-preset-quick = Rápida
ohhell-hook = Quien reparte no puede hacer que las apuestas sumen { $tricks }.

ohhell-tricks = Bazas: hizo { $took }, apostó { $bid }
ohhell-exactly = Apuesta exacta
