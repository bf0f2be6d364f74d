don-sheet-trump-counter = { CAPITAL($rank) } de trumfo
don-sheet-plain-counter = { CAPITAL($rank) } d'altre pal
don-sheet-peg-help = Toca cada carta de punts quan se'n guanyi la basa.
don-sheet-who-has-game = Qui en té més per al joc?
don-sheet-level = Empat
don-sheet-game-help = La parella que suma més amb les cartes s'anota { $points }.
don-sheet-level-for-game =
    { $carried ->
        [0] Empat al joc
       *[other] Empat al joc: en queden { $carried } de pendents
    }
don-sheet-game-to =
    { $carried ->
        [0] Joc per a { $name }
       *[other] Joc per a { $name }, amb { $carried } de pendents
    }
don-sheet-carried = Queden pendents { $points } punts del joc.
don-sheet-which-side = Quina parella?
don-sheet-out-of-turn = Fora de torn
don-sheet-out-of-turn-help = La parella en perd { $points }. La carta queda destapada, per jugar-la tan aviat com es pugui.
don-sheet-played-out-of-turn = { $name }: carta fora de torn
don-sheet-revoke = Renunci
don-sheet-revoke-help = Es retira el que s'ha anotat en aquesta mà, i torna a repartir el mateix jugador.
don-sheet-side-loses = La parella en perd { $points }.
don-sheet-revoked = { $name }: renunci
don-sheet-taken-back = Punts retirats
don-sheet-who-had-high = Qui tenia l'Alt, el trumfo més alt?
don-sheet-who-took-low = Qui s'ha endut el Baix, el trumfo més baix?
don-sheet-who-took-jack = Qui s'ha endut la jota de trumfo?
don-sheet-not-dealt = No ha sortit
don-sheet-end-help = En una mà hi ha { $total } punts, i al final no s'anota res més.
don-sheet-deal-ends =
    { $missing ->
        [0] S'acaba la mà
       *[other] S'acaba la mà, amb { $missing } per anotar
    }
don-sheet-count-for-game = Per al joc, aquestes cartes sumen { $count }. La parella que en té més s'anota { $points } punts més.
