manille-sheet-points-help = Los de las cartas, y uno por baza.
manille-sheet-trumps = Triunfo
manille-sheet-a-suit = Un palo
manille-sheet-no-trumps = Sin triunfo
manille-sheet-call-no-trumps = sin triunfo
manille-sheet-call-botifarra = butifarra
manille-sheet-doubles = Dobles
manille-sheet-no-doubles = Ninguno
manille-sheet-with-calls = { $entry } ({ $calls })
manille-sheet-counters-only = Solo los de las cartas: las bazas no cuentan.
manille-sheet-counts-double = La última mano fue empate, y esta vale doble.
manille-sheet-turn-up = La carta que marca el triunfo
manille-sheet-turn-up-help = Puntúa para la pareja de quien reparte.
manille-sheet-turned-rank = { CAPITAL($rank) } +{ $points }
manille-sheet-turned-other = Otra carta
manille-sheet-revoke = Renuncio
manille-sheet-who-revoked = ¿Qué pareja cometió renuncio?
manille-sheet-revoke-help = Los contrarios se llevan los { $points } puntos, con los dobles que hubiera.
manille-sheet-revoke-loses = La pareja pierde la partida.
manille-sheet-revoked = Renuncio de { $name }

manille-sheet-who-declared = ¿Quién declaró?
manille-sheet-who-bid = ¿Quién ganó la subasta?
manille-sheet-all-passed = Todos pasaron
manille-sheet-drawn = Cartas robadas de la viuda
manille-sheet-contract = La apuesta era a
manille-sheet-for-points = Puntos
manille-sheet-for-all = Todas las bazas
manille-sheet-widow = La viuda
manille-sheet-exchanged = Cambiada
manille-sheet-kept = Sin tocar
manille-sheet-bid = La apuesta
manille-sheet-tricks = Bazas hechas
manille-sheet-declared =
    { $drawn ->
        [0] { $name } declaró e hizo { $points }
       *[other] { $name } declaró, robó { $drawn } e hizo { $points }
    }
manille-sheet-bid-and-took = { $name } apostó { $bid } e hizo { $points }
manille-sheet-bid-all = { $name } iba a todas las bazas e hizo { $tricks }

manille-count-player-won = Las cartas que ganó un jugador.
manille-count-rank =
    { $count ->
        [one] { $count } { $rank } a { $value }
       *[other] { $count } { $rank_plural } a { $value }
    }
manille-count-other-side = Los contrarios tienen { $points }.
