pedro-sheet-help = Zeg wie elke puntenkaart in troef haalde.
pedro-sheet-who-bid = Wie bood het hoogst?
pedro-sheet-bid = Het bod
pedro-sheet-not-dealt = Niet gedeeld
pedro-sheet-worth =
    { $count } { $count ->
        [one] punt
       *[other] punten
    }
pedro-sheet-card-worth = { $card }, { pedro-sheet-worth }
pedro-sheet-the-ace = de aas
pedro-sheet-the-two = de twee
pedro-sheet-the-ten = de tien
pedro-sheet-the-five = de vijf
pedro-sheet-the-nine = de negen
pedro-sheet-the-three = de drie
pedro-sheet-the-joker = de joker
pedro-sheet-highest = de hoogste gedeelde troef
pedro-sheet-lowest = de laagste gedeelde troef
pedro-sheet-two-played = wie de twee speelde
pedro-sheet-made = Bod van { $bid } door { $name }, gehaald met { $points }
pedro-sheet-failed = Bod van { $bid } door { $name }, mislukt met { $points }
pedro-sheet-too-many-undealt =
    Er { $count ->
        [one] bleef maar { $count } kaart
       *[other] bleven maar { $count } kaarten
    } ongedeeld, dus niet al deze: { $counters }.
pedro-sheet-no-low = Er is altijd een troef Laag, tenzij de bieder met de joker uitkwam en er geen andere gedeeld is.
pedro-sheet-order = De volgorde waarin ze vielen
pedro-sheet-needed = nog { $points } nodig voor { $name }
pedro-sheet-who-went-out = Wie was eerst uit? { CAPITAL($needs) }. Geef de puntenkaarten in de volgorde waarin ze gehaald werden.

pedro-count-prompt = De kaarten die één ploeg gehaald heeft. De troeftwee telt voor de ploeg die hem speelde.
pedro-count-other-side = De tegenpartij heeft { $points }.
