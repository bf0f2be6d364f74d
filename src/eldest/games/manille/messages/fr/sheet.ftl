manille-sheet-points-help = Les points des cartes, plus un par pli.
manille-sheet-trumps = Atout
manille-sheet-a-suit = Une couleur
manille-sheet-no-trumps = Sans atout
manille-sheet-call-no-trumps = sans atout
manille-sheet-call-botifarra = botifarra
manille-sheet-doubles = Contres
manille-sheet-no-doubles = Aucun
manille-sheet-with-calls = { $entry } ({ $calls })

manille-sheet-counters-only = Les points des cartes seulement : les plis ne comptent pas.
manille-sheet-counts-double = La dernière donne était à égalité : celle-ci compte double.
manille-sheet-turn-up = La retourne
manille-sheet-turn-up-help = Elle marque pour le camp du donneur.
manille-sheet-turned-rank = { CAPITAL($rank) } +{ $points }
manille-sheet-turned-other = Autre carte
manille-sheet-revoke = Renonce
manille-sheet-who-revoked = Quel camp a fait la renonce ?
manille-sheet-revoke-help = L'autre camp prend les { $points } points, avec les contres en cours.
manille-sheet-revoke-loses = Ce camp perd la partie.
manille-sheet-revoked = Renonce : { $name }

manille-sheet-who-declared = Qui a pris ?
manille-sheet-who-bid = Qui a remporté les enchères ?
manille-sheet-all-passed = Tous ont passé
manille-sheet-drawn = Cartes tirées du talon
manille-sheet-contract = L'annonce portait sur
manille-sheet-for-points = Des points
manille-sheet-for-all = Tous les plis
manille-sheet-widow = Le talon
manille-sheet-exchanged = Pris
manille-sheet-kept = Laissé
manille-sheet-bid = L'annonce
manille-sheet-tricks = Plis faits
manille-sheet-declared =
    { $drawn ->
        [0] { $name } a pris et fait { $points }
        [one] { $name } a pris, tiré { $drawn } carte et fait { $points }
       *[other] { $name } a pris, tiré { $drawn } cartes et fait { $points }
    }
manille-sheet-bid-and-took = { $name } a annoncé { $bid } et fait { $points }
manille-sheet-bid-all = { $name } a annoncé tous les plis et en a fait { $tricks }

manille-count-player-won = Les cartes ramassées par un joueur.
manille-count-rank =
    { $count ->
        [one] { $count } { $rank } à { $value }
       *[other] { $count } { $rank_plural } à { $value }
    }
manille-count-other-side = L'autre camp a { $points }.
