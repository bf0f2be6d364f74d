tarot-table-card-order = Ordine
tarot-table-order-title = Le carte, dalla più alta
tarot-table-order-long = Spade e bastoni
tarot-table-order-round = Coppe e denari vanno al contrario
tarot-table-order-round-help = Sotto il fante prende il numero più basso. { $knight } è il cavallo.
tarot-table-order-piedmontese = L'Angelo, il 20, batte il Mondo, il 21.
tarot-table-order-bolognese = Per tradizione sono numerati solo dal 5 al 16. Tra i quattro Mori prende l'ultimo giocato.
tarot-table-order-fool = { CAPITAL($card_the) }
tarot-table-order-fool-help = Non è un trionfo. Giocalo quando vuoi: non prende mai, ma resta a te.

tarot-table-threes = Le carte si contano a tre a tre: la somma dei valori, meno 2. Il Matto si conta da solo.
tarot-table-declared = Accusi
tarot-table-won-in-tricks = Nelle prese
tarot-table-wild = contatore
tarot-table-wild-for = per { $card }

tarot-table-declare-raised = Accusi le carte alzate?
tarot-table-declare-help = Segni subito, ma gli altri vedono le tue carte.
tarot-table-counting = Conto…
tarot-table-nothing = Niente
tarot-table-my-best = Il massimo
tarot-table-declare = Accusa
tarot-table-declare-points = Accusa { $points }
tarot-table-said-declare = Accuso { $points }
tarot-table-show = Mostra { $cards }
tarot-table-declarations = Accusi
tarot-table-has-shown = { $name } ha mostrato { $cards }
tarot-table-declared-by =
    { $who ->
        [you] Hai accusato { $points }
       *[one] { $name } ha accusato { $points }
    }
tarot-table-shown-by =
    { $who ->
        [you] Hai mostrato
       *[one] { $name } ha mostrato
    }
tarot-table-played = giocata

tarot-table-busso = Busso
tarot-table-busso-says = sono forte
tarot-table-busso-said = Busso: forte a { $suit }
tarot-table-volo = Volo
tarot-table-volo-says = è l'ultima
tarot-table-volo-said = Volo: non ho più { $suit }
tarot-table-volo-needs = Si vola solo con l'ultima carta di un seme.
tarot-table-striscio = Striscio
tarot-table-striscio-says = ne ho altre
tarot-table-striscio-said = Striscio: ho ancora { $suit }
tarot-table-striscio-needs = Si striscia solo con una carta che non è l'ultima del suo seme.
tarot-table-signal-where = Il segnale si fa solo con un trionfo, o con un seme il cui re è già uscito.
tarot-table-lead-or-signal = Apri tu, con un segnale se vuoi
tarot-table-lead-with = Apri tu, con { $signal }

tarot-table-combinations = Combinazioni
tarot-table-so-far =
    { $points ->
        [0] { $name }: finora nulla
       *[other] { $name }: finora { $points }
    }
tarot-table-won = presa
tarot-table-held = in mano a te
tarot-table-not-won = ancora da prendere
tarot-table-still-open = Ancora possibili
tarot-table-out-of-reach = Ormai impossibili
tarot-table-up-to = fino a { $most }
tarot-table-prospects-help = In base alle carte che hai visto. Gli accusi sono già stati segnati.
tarot-table-deal-ending = La mano sta finendo: ora si conta.
