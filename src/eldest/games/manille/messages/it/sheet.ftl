manille-sheet-points-help = Le carte da punti, più uno per ogni presa.
manille-sheet-trumps = Trionfo
manille-sheet-a-suit = Un seme
manille-sheet-no-trumps = Senza trionfo
manille-sheet-call-no-trumps = senza trionfo
manille-sheet-call-botifarra = botifarra
manille-sheet-doubles = Raddoppi
manille-sheet-no-doubles = Nessuno
manille-sheet-with-calls = { $entry } ({ $calls })
manille-sheet-counters-only = Solo le carte da punti: le prese non contano.
manille-sheet-counts-double = L'ultima mano è finita pari, quindi questa vale doppio.
manille-sheet-turn-up = La carta voltata per il trionfo
manille-sheet-turn-up-help = Fa punti per la coppia del mazziere.
manille-sheet-turned-rank = { CAPITAL($rank) } +{ $points }
manille-sheet-turned-other = Un'altra carta
manille-sheet-revoke = Rifiuto
manille-sheet-who-revoked = Quale coppia ha fatto rifiuto?
manille-sheet-revoke-help = Gli avversari prendono tutti i { $points } punti, con i raddoppi già detti.
manille-sheet-revoke-loses = La coppia perde la partita.
manille-sheet-revoked = Rifiuto di { $name }

manille-sheet-who-declared = Chi è entrato?
manille-sheet-who-bid = Chi ha vinto l'asta?
manille-sheet-all-passed = Tutti passano
manille-sheet-drawn = Carte pescate dal monte
manille-sheet-contract = Si è dichiarato
manille-sheet-for-points = A punti
manille-sheet-for-all = Tutte le prese
manille-sheet-widow = Il monte
manille-sheet-exchanged = Preso
manille-sheet-kept = Lasciato
manille-sheet-bid = La dichiarazione
manille-sheet-tricks = Prese fatte
manille-sheet-declared =
    { $drawn ->
        [0] { $name } entra e fa { $points }
       *[other] { $name } entra, ne pesca { $drawn } e fa { $points }
    }
manille-sheet-bid-and-took = { $name } dichiara { $bid } e fa { $points }
manille-sheet-bid-all = { $name } dichiara tutte le prese e ne fa { $tricks }

manille-count-player-won = Le carte prese da un giocatore.
manille-count-rank =
    { $count ->
        [one] { $count } { $rank } da { $value }
       *[other] { $count } { $rank_plural } da { $value }
    }
manille-count-other-side = Gli avversari hanno { $points }.
