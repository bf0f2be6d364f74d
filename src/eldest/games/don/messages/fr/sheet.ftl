don-sheet-trump-counter = { CAPITAL($rank) } d'atout
don-sheet-plain-counter = Autre { $rank }
don-sheet-peg-help = Touchez chaque carte à points dès que son pli est fait.
don-sheet-who-has-game = Qui a le plus pour le Jeu ?
don-sheet-level = Égalité
don-sheet-game-help = Le camp dont les cartes comptent le plus marque { $points }.
don-sheet-level-for-game =
    { $carried ->
        [0] Égalité pour le Jeu
       *[other] Égalité pour le Jeu : report de { $carried }
    }
don-sheet-game-to =
    { $carried ->
        [0] Le Jeu pour { $name }
       *[other] Le Jeu pour { $name }, avec un report de { $carried }
    }
don-sheet-carried = Report de { $points } pour le Jeu.
don-sheet-which-side = Quel camp ?
don-sheet-out-of-turn = Hors tour
don-sheet-out-of-turn-help = Le camp perd { $points }. La carte reste étalée, et se joue dès que c'est permis.
don-sheet-played-out-of-turn = Carte hors tour : { $name }
don-sheet-revoke = Renonce
don-sheet-revoke-help = Les points de cette donne sont retirés, et le même joueur redonne.
don-sheet-side-loses = Le camp perd { $points }.
don-sheet-revoked = Renonce : { $name }
don-sheet-taken-back = Points retirés
don-sheet-who-had-high = Qui a reçu le Haut, le plus fort atout ?
don-sheet-who-took-low = Qui a ramassé le Bas, le plus faible atout ?
don-sheet-who-took-jack = Qui a ramassé le valet d'atout ?
don-sheet-not-dealt = Pas en jeu
don-sheet-end-help = Une donne vaut { $total } points, et rien ne s'y ajoute après le dernier pli.
don-sheet-deal-ends =
    { $missing ->
        [0] Fin de la donne
        [one] Fin de la donne, avec { $missing } point non marqué
       *[other] Fin de la donne, avec { $missing } points non marqués
    }
don-sheet-count-for-game = Pour le Jeu, ces cartes comptent { $count }. Le camp qui a le plus marque { $points } en prime.
