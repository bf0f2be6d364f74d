pedro-sheet-help = Indica chi ha preso ogni trionfo da punti.
pedro-sheet-who-bid = Chi ha vinto l'asta?
pedro-sheet-bid = La dichiarazione
pedro-sheet-not-dealt = Non distribuito
pedro-sheet-worth =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
pedro-sheet-card-worth = { $card }, { pedro-sheet-worth }
pedro-sheet-the-ace = l'asso
pedro-sheet-the-two = il due
pedro-sheet-the-ten = il dieci
pedro-sheet-the-five = il cinque
pedro-sheet-the-nine = il nove
pedro-sheet-the-three = il tre
pedro-sheet-the-joker = il Jolly
pedro-sheet-highest = il trionfo più alto distribuito
pedro-sheet-lowest = il trionfo più basso distribuito
pedro-sheet-two-played = chi ha giocato il due
pedro-sheet-made = { $name }: dichiarazione di { $bid } riuscita, con { $points }
pedro-sheet-failed = { $name }: dichiarazione di { $bid } mancata, con { $points }
pedro-sheet-too-many-undealt =
    { $count ->
        [one] È rimasta nel mazzo solo { $count } carta
       *[other] Sono rimaste nel mazzo solo { $count } carte
    }, quindi non possono mancare insieme { $counters }.
pedro-sheet-no-low = C'è sempre un trionfo Basso, a meno che chi ha vinto l'asta abbia aperto con il Jolly e non ne siano stati dati altri.
pedro-sheet-order = L'ordine di presa
pedro-sheet-needed = Per { $name } ne mancavano { $points }
pedro-sheet-who-went-out = Chi è arrivato prima? { $needs }. Indica le carte da punti nell'ordine in cui sono state prese.

pedro-count-prompt = Le carte prese da una coppia. Il due di trionfo va a chi lo ha giocato.
pedro-count-other-side = Gli avversari hanno { $points }.
