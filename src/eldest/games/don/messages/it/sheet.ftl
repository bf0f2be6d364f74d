don-sheet-trump-counter = { CAPITAL($rank) } trionfo
don-sheet-plain-counter =
    { $rank_gender ->
        [feminine] Altra
       *[masculine] Altro
    } { $rank }
don-sheet-peg-help = Tocca ogni carta da punti appena viene presa.
don-sheet-who-has-game = Chi ha di più per il Gioco?
don-sheet-level = Pari
don-sheet-game-help = La coppia le cui carte contano di più segna { $points }.
don-sheet-level-for-game =
    { $carried ->
        [0] Gioco pari
       *[other] Gioco pari: { $carried } di riporto
    }
don-sheet-game-to =
    { $carried ->
        [0] Gioco a { $name }
       *[other] Gioco a { $name }, con { $carried } di riporto
    }
don-sheet-carried = Si riportano { $points } punti per il Gioco.
don-sheet-which-side = Quale coppia?
don-sheet-out-of-turn = Fuori turno
don-sheet-out-of-turn-help = La coppia perde { $points }. La carta resta scoperta, da giocare alla prima occasione regolare.
don-sheet-played-out-of-turn = Carta fuori turno di { $name }
don-sheet-revoke = Rifiuto
don-sheet-revoke-help = I punti segnati in questa mano si tolgono, e lo stesso mazziere ridà le carte.
don-sheet-side-loses = La coppia perde { $points }.
don-sheet-revoked = Rifiuto di { $name }
don-sheet-taken-back = Punti tolti
don-sheet-who-had-high = Chi aveva l'Alto, il trionfo più alto?
don-sheet-who-took-low = Chi ha preso il Basso, il trionfo più basso?
don-sheet-who-took-jack = Chi ha preso il fante di trionfo?
don-sheet-not-dealt = Non distribuito
don-sheet-end-help = In una mano ci sono { $total } punti da segnare, e alla fine non si segna altro.
don-sheet-deal-ends =
    { $missing ->
        [0] La mano finisce
        [one] La mano finisce, con { $missing } punto non segnato
       *[other] La mano finisce, con { $missing } punti non segnati
    }
don-sheet-count-for-game = Per il Gioco queste carte contano { $count }. La coppia che ha di più segna altri { $points } punti.
