panguingue-table-stay = Resto
panguingue-table-drop = Lascio
panguingue-table-draw = Pesca
panguingue-table-take = Prendi
panguingue-table-take-card = Prendi { $card }
panguingue-table-take-discard = Prendi lo scarto
panguingue-table-force = Obbliga
panguingue-table-do-not-force = Non obbligare
panguingue-table-meld-cards = Cala { $cards }
panguingue-table-stay-or-drop = Resti, o paghi il piatto e stai fuori?
panguingue-table-drop-title = Lasciare questa mano?
panguingue-table-drop-body = Paghi il piatto, e non giochi fino alla prossima mano.
panguingue-table-drop-yes = Lascio
panguingue-table-drop-no = Tengo le carte
panguingue-table-force-it =
    { $name } ha { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    } e può attaccare { $card }. Vuoi imporre lo scarto?
panguingue-table-must-take = Hai l'obbligo di prendere { $card }
panguingue-table-may-take = Puoi calare { $card }
panguingue-table-choose-discard = Scegli lo scarto

panguingue-table-said-discard = Scarto { $card }
panguingue-table-said-meld = Ora in tavola ho { $melds }

panguingue-table-void = Il tallone è finito, quindi non vince nessuno.
panguingue-table-wins-alone =
    { $who ->
        [you] Vinci la mano: tutti gli altri hanno lasciato.
       *[one] { $name } vince la mano: tutti gli altri hanno lasciato.
    }
panguingue-table-wins-out =
    { $who ->
        [you] Chiudi e vinci la mano.
       *[one] { $name } chiude e vince la mano.
    }
panguingue-table-took =
    { $who ->
        [you] Hai preso { $card }
       *[one] { $name } ha preso { $card }
    }
panguingue-table-forced-you = { $name } ti obbliga.
panguingue-table-forced =
    { $who ->
        [you] Hai obbligato { $other }.
       *[one] { $name } ha obbligato { $other }.
    }
panguingue-table-melded =
    { $who ->
        [you] Hai calato.
       *[one] { $name } ha calato.
    }
panguingue-table-melded-for =
    { $who ->
        [you] Hai calato
       *[one] { $name } ha calato
    }, per { $chips ->
        [one] { $chips } gettone
       *[other] { $chips } gettoni
    } da ogni giocatore.

panguingue-table-drawn = Pescata
panguingue-table-left = Ancora { $count }
panguingue-table-discard-pile = Scarto
panguingue-table-dead = Morta
panguingue-table-tops = Piatto

panguingue-table-others = Gli altri giocatori
panguingue-table-stays = resta
panguingue-table-dropped = fuori
panguingue-table-chips =
    { $count ->
        [one] { $count } gettone
       *[other] { $count } gettoni
    }
panguingue-table-column-chips = Gettoni
panguingue-table-your-melds = Le tue calate
panguingue-table-nearest-melds = Le calate del giocatore più vicino
panguingue-table-no-melds = Nessuna calata
panguingue-table-out = Fuori da questa mano
panguingue-table-meld-worth = { $cards }, vale { $value }
panguingue-table-your-chips = I tuoi gettoni
panguingue-table-collected = Incassato
panguingue-table-collected-by-others = Incassato dagli altri

panguingue-table-your-table = Il tuo tavolo
panguingue-table-melds-go-here = Le tue calate vanno qui
panguingue-table-new-meld = Nuova calata
panguingue-table-to-hand = In mano
panguingue-table-put-back = Rimetti
panguingue-table-best-meld = La migliore
panguingue-table-add-here = Attacca
panguingue-table-no-meld = Non valida
panguingue-table-worth = Vale { $value }
panguingue-table-add-to = Attacca qui, a { $cards }
panguingue-table-meld-number = Calata { $number }
panguingue-table-add-or-new = Attacca a una calata, o fanne una nuova.
panguingue-table-choose-three = Scegline almeno tre, poi «Nuova calata».
panguingue-table-checking = Controllo…
panguingue-table-collects =
    { $chips ->
        [0] Il tavolo va bene. Non incassa gettoni.
        [one] Così incassi { $chips } gettone.
       *[other] Così incassi { $chips } gettoni.
    }
panguingue-table-goes-out =
    Così chiudi, e incassi { $chips ->
        [one] { $chips } gettone
       *[other] { $chips } gettoni
    }!
panguingue-table-can-meld = Puoi calare.
panguingue-table-you-drew = Hai pescato { $card }.
panguingue-table-meld-taken = Cala { $card }.
panguingue-table-forced-to-meld = Hai l'obbligo di calare { $card }.
panguingue-table-tap-any = Tocca le carte in mano o calate.
panguingue-table-tap-hand = Tocca le carte da calare.
panguingue-table-lay-down =
    { $chips ->
        [0] Cala
       *[other] Cala per +{ $chips }
    }
panguingue-table-go-out =
    { $chips ->
        [0] Chiudi
       *[other] Chiudi per +{ $chips }
    }
panguingue-table-meld-or-discard = Cala, o scegli lo scarto
panguingue-table-your-meld = Tocca a te calare
