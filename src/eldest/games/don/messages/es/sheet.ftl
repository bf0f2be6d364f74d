don-sheet-trump-counter = { CAPITAL($rank) } de triunfo
don-sheet-plain-counter = { CAPITAL($rank) } de otro palo
don-sheet-peg-help = Toca cada carta de puntos cuando se gane su baza.
don-sheet-who-has-game = ¿Quién tiene más para el juego?
don-sheet-level = Empate
don-sheet-game-help = La pareja cuyas cartas suman más se anota { $points }.
don-sheet-level-for-game =
    { $carried ->
        [0] Empate en el juego
       *[other] Empate en el juego: quedan { $carried } pendientes
    }
don-sheet-game-to =
    { $carried ->
        [0] Juego para { $name }
       *[other] Juego para { $name }, con { $carried } pendientes
    }
don-sheet-carried = Quedan pendientes { $points } puntos del juego.
don-sheet-which-side = ¿Qué pareja?
don-sheet-out-of-turn = Fuera de turno
don-sheet-out-of-turn-help = La pareja pierde { $points }. La carta queda boca arriba, para jugarla en cuanto se pueda.
don-sheet-played-out-of-turn = Carta fuera de turno de { $name }
don-sheet-revoke = Renuncio
don-sheet-revoke-help = Se quita lo anotado en esta mano, y vuelve a repartir el mismo jugador.
don-sheet-side-loses = La pareja pierde { $points }.
don-sheet-revoked = Renuncio de { $name }
don-sheet-taken-back = Puntos anulados
don-sheet-who-had-high = ¿Quién tenía el Alto, el triunfo más alto?
don-sheet-who-took-low = ¿Quién se llevó el Bajo, el triunfo más bajo?
don-sheet-who-took-jack = ¿Quién se llevó la jota de triunfo?
don-sheet-not-dealt = No salió
don-sheet-end-help = En una mano hay { $total } puntos, y al final no se anota nada más.
don-sheet-deal-ends =
    { $missing ->
        [0] Termina la mano
       *[other] Termina la mano, con { $missing } sin anotar
    }
don-sheet-count-for-game = Para el juego, estas cartas suman { $count }. La pareja que tiene más se anota otros { $points }.
