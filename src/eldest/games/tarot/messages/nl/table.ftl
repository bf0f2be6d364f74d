tarot-table-card-order = Volgorde
tarot-table-order-title = De kaarten, van hoog naar laag
tarot-table-order-long = Zwaarden en stokken
tarot-table-order-round = Bekers en munten lopen omgekeerd
tarot-table-order-round-help = Onder de boer wint het kleinste getal. { $knight } is de ridder.
tarot-table-order-piedmontese = De Engel, 20, gaat over de Wereld, 21.
tarot-table-order-bolognese = Van oudsher zijn alleen 5 tot 16 genummerd. Van de vier Moren wint de laatst gespeelde.
tarot-table-order-fool = { CAPITAL($card_the) }
tarot-table-order-fool-help = Hij is geen troef. Speel hem wanneer u wilt: hij wint de slag nooit, maar u houdt hem.

tarot-table-threes = Kaarten tellen per drie: hun waarden, min 2. De Dwaas telt apart.
tarot-table-declared = Gemeld
tarot-table-won-in-tricks = In slagen gehaald
tarot-table-wild = joker
tarot-table-wild-for = voor { $card }

tarot-table-declare-raised = De opgestoken kaarten melden?
tarot-table-declare-help = Het scoort meteen, maar de anderen zien uw kaarten.
tarot-table-counting = Tellen…
tarot-table-nothing = Niets
tarot-table-my-best = Mijn beste
tarot-table-declare = Meld
tarot-table-declare-points = Meld { $points }
tarot-table-said-declare = Ik meld { $points }
tarot-table-show = Toon { $cards }
tarot-table-declarations = Meldingen
tarot-table-has-shown = { $name } toonde { $cards }
tarot-table-declared-by =
    { $who ->
        [you] U
       *[one] { $name }
    } meldde { $points }
tarot-table-shown-by =
    { $who ->
        [you] U
       *[one] { $name }
    } toonde
tarot-table-played = gespeeld

tarot-table-busso = Busso
tarot-table-busso-says = ik sta sterk
tarot-table-busso-said = Busso: sterk in { $suit }
tarot-table-volo = Volo
tarot-table-volo-says = mijn laatste
tarot-table-volo-said = Volo: geen { $suit } meer
tarot-table-volo-needs = Volo kan alleen bij uw laatste kaart van een kleur.
tarot-table-striscio = Striscio
tarot-table-striscio-says = ik heb er nog
tarot-table-striscio-said = Striscio: nog { $suit }
tarot-table-striscio-needs = Striscio kan alleen bij een kaart die niet uw laatste van die kleur is.
tarot-table-signal-where = Een sein kan alleen bij troef, of bij een kleur waarvan de heer gevallen is.
tarot-table-lead-or-signal = U komt uit, eventueel met een sein
tarot-table-lead-with = U komt uit, met { $signal }

tarot-table-combinations = Combinaties
tarot-table-so-far =
    { $points ->
        [0] { $name }: nog geen
       *[other] { $name }: al { $points }
    }
tarot-table-won = gehaald
tarot-table-held = in uw hand
tarot-table-not-won = nog niet gehaald
tarot-table-still-open = Nog mogelijk
tarot-table-out-of-reach = Niet meer mogelijk
tarot-table-up-to = tot { $most }
tarot-table-prospects-help = Dit gaat af op de kaarten die u gezien hebt. Meldingen zijn al geteld.
tarot-table-deal-ending = Deze gift loopt af: nu volgt de telling.
