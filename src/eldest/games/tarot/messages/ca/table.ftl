tarot-table-card-order = Ordre
tarot-table-order-title = Les cartes, de més a menys
tarot-table-order-long = Espases i bastos
tarot-table-order-round = Les copes i els oros van al revés
tarot-table-order-round-help = Per sota de la sota, guanya el número més petit. { $knight } és el cavall.
tarot-table-order-piedmontese = L'Àngel, 20, mata el Món, 21.
tarot-table-order-bolognese = Per tradició només porten número del 5 al 16. Dels quatre moros, guanya l'últim que es juga.
tarot-table-order-fool = { CAPITAL($card_the) }
tarot-table-order-fool-help = No és trumfo. Juga'l quan vulguis: no guanya mai la basa, però te'l quedes.

tarot-table-threes = Les cartes es compten de tres en tres: el que valen, menys 2. El Boig es compta a part.
tarot-table-declared = Declarat
tarot-table-won-in-tricks = Guanyat en bases
tarot-table-wild = comodí
tarot-table-wild-for = per { $card }

tarot-table-declare-raised = Declares les cartes alçades?
tarot-table-declare-help = Puntua de seguida, però els altres et veuen les cartes.
tarot-table-counting = Comptant…
tarot-table-nothing = Res
tarot-table-my-best = El millor
tarot-table-declare = Declara
tarot-table-declare-points = Declara { $points }
tarot-table-said-declare = Declaro { $points }
tarot-table-show = Mostra { $cards }
tarot-table-declarations = Declaracions
tarot-table-has-shown = { $name } ha mostrat { $cards }
tarot-table-declared-by =
    { $who ->
        [you] Has declarat { $points }
       *[one] { $name } ha declarat { $points }
    }
tarot-table-shown-by =
    { $who ->
        [you] Has mostrat
       *[one] { $name } ha mostrat
    }
tarot-table-played = jugada

tarot-table-busso = Busso
tarot-table-busso-says = vaig fort
tarot-table-busso-said = Busso: vaig fort { $suit_of }
tarot-table-volo = Volo
tarot-table-volo-says = és l'última
tarot-table-volo-said = Volo: no tinc més { $suit }
tarot-table-volo-needs = Volo només va amb l'última carta que tens d'un pal.
tarot-table-striscio = Striscio
tarot-table-striscio-says = en tinc més
tarot-table-striscio-said = Striscio: tinc més { $suit }
tarot-table-striscio-needs = Striscio només va amb una carta que no sigui l'última que tens del pal.
tarot-table-signal-where = Només es pot fer un senyal amb un trumfo, o amb un pal del qual ja hagi sortit el rei.
tarot-table-lead-or-signal = Surts tu, amb un senyal si vols
tarot-table-lead-with = Surts tu, amb { $signal }

tarot-table-combinations = Combinacions
tarot-table-so-far =
    { $points ->
        [0] { $name }: res de moment
       *[other] { $name }: { $points } de moment
    }
tarot-table-won = guanyada
tarot-table-held = la tens tu
tarot-table-not-won = per guanyar
tarot-table-still-open = Encara possibles
tarot-table-out-of-reach = Ja impossibles
tarot-table-up-to = fins a { $most }
tarot-table-prospects-help = Segons les cartes que has vist. Les declaracions ja s'han anotat.
tarot-table-deal-ending = La mà s'acaba: ara ve el recompte.
