reading-no-card = { $typed } n'est pas une carte de ce jeu.
reading-examples = Les cartes s'écrivent ainsi : { $examples }.
reading-sign-lost = Le symbole de sa couleur s'est peut-être perdu : enregistrez le fichier en UTF-8, ou utilisez des lettres, comme { $examples }.
reading-not-in-pack = { CAPITAL($card) } ne fait pas partie de ce jeu de { $size } cartes.
reading-two-ways = { $typed } peut se lire de plusieurs façons. Écrivez { $ways }.
reading-way = { $texts } ({ $cards })
