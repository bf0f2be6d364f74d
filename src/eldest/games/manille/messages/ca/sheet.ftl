manille-sheet-points-help = Els de les cartes, i un per basa.
manille-sheet-trumps = Trumfo
manille-sheet-a-suit = Un pal
manille-sheet-no-trumps = Sense trumfo
manille-sheet-call-no-trumps = sense trumfo
manille-sheet-call-botifarra = botifarra
manille-sheet-doubles = Contros
manille-sheet-no-doubles = Cap
manille-sheet-with-calls = { $entry } ({ $calls })
manille-sheet-counters-only = Només els de les cartes: les bases no compten.
manille-sheet-counts-double = L'última mà ha estat un empat, i aquesta val el doble.
manille-sheet-turn-up = La carta girada per al trumfo
manille-sheet-turn-up-help = Puntua per a la parella de qui reparteix.
manille-sheet-turned-rank = { CAPITAL($rank) } +{ $points }
manille-sheet-turned-other = Una altra carta
manille-sheet-revoke = Renunci
manille-sheet-who-revoked = Quina parella ha fet renunci?
manille-sheet-revoke-help = Els contraris s'enduen tots els { $points } punts, amb els contros que hi hagués.
manille-sheet-revoke-loses = La parella perd la partida.
manille-sheet-revoked = { $name }: renunci

manille-sheet-who-declared = Qui ha declarat?
manille-sheet-who-bid = Qui ha guanyat la subhasta?
manille-sheet-all-passed = Tothom ha passat
manille-sheet-drawn = Cartes robades de la vídua
manille-sheet-contract = L'aposta era a
manille-sheet-for-points = Punts
manille-sheet-for-all = Totes les bases
manille-sheet-widow = La vídua
manille-sheet-exchanged = Canviada
manille-sheet-kept = Sense tocar
manille-sheet-bid = L'aposta
manille-sheet-tricks = Bases fetes
manille-sheet-declared =
    { $drawn ->
        [0] { $name } ha declarat i ha fet { $points } punts
       *[other] { $name } ha declarat, n'ha robat { $drawn } i ha fet { $points } punts
    }
manille-sheet-bid-and-took = { $name } n'ha apostat { $bid } i n'ha fet { $points }
manille-sheet-bid-all = { $name } anava a totes les bases i n'ha fet { $tricks }

manille-count-player-won = Les cartes que ha guanyat un jugador.
manille-count-rank =
    { $count ->
        [one] { $count } { $rank } a { $value }
       *[other] { $count } { $rank_plural } a { $value }
    }
manille-count-other-side = Els contraris en tenen { $points }.
