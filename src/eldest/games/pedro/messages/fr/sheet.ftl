pedro-sheet-help = Dites qui a ramassé chaque atout à points.
pedro-sheet-who-bid = Qui a remporté les enchères ?
pedro-sheet-bid = L'annonce
pedro-sheet-not-dealt = Pas en jeu
pedro-sheet-worth =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
pedro-sheet-card-worth = { $card }, { pedro-sheet-worth }
pedro-sheet-the-ace = l'as
pedro-sheet-the-two = le deux
pedro-sheet-the-ten = le dix
pedro-sheet-the-five = le cinq
pedro-sheet-the-nine = le neuf
pedro-sheet-the-three = le trois
pedro-sheet-the-joker = le joker
pedro-sheet-highest = le plus fort atout distribué
pedro-sheet-lowest = le plus faible atout distribué
pedro-sheet-two-played = à qui a joué le deux
pedro-sheet-made = { $name } : contrat de { $bid } réussi, avec { $points }
pedro-sheet-failed = { $name } : contrat de { $bid } chuté, avec { $points }
pedro-sheet-too-many-undealt =
    Il n'est resté que { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } hors du jeu : c'est trop peu pour { $counters }.
pedro-sheet-no-low = Un atout est toujours le Bas, sauf si le preneur a entamé du joker et qu'aucun autre n'a été distribué.
pedro-sheet-order = L'ordre des prises
pedro-sheet-needed = { $name } : encore { $points } à faire
pedro-sheet-who-went-out = Qui est arrivé au but le premier ? { $needs }. Donnez les cartes à points dans l'ordre où elles ont été ramassées.

pedro-count-prompt = Les cartes ramassées par un camp. Le deux d'atout va au camp qui l'a joué.
pedro-count-other-side = L'autre camp a { $points }.
