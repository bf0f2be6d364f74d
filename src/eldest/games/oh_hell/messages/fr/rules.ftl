ohhell-game = Dites combien de plis vous ferez, puis faites-en exactement autant.
ohhell-game-title = Oh Hell
ohhell-game-place = Joué dans le monde entier, sous bien des noms.
ohhell-option-tricks = Combien de cartes reçoit chaque joueur.
ohhell-option-tricks-title = Cartes par joueur
ohhell-preset-ten-tricks = Dix plis
ohhell-preset-quick = Rapide

ohhell-hook = Le donneur ne peut pas porter le total des annonces à { $tricks }.

ohhell-tricks = Plis : fait { $took }, annoncé { $bid }
ohhell-exactly = Annonce exacte
