panguingue-cli-help =
    Per calare, indica solo le carte nuove: calo 5s 5h 5d, o attacco 7c, o tutto insieme: calo 5s 5h 5d / 7c.
    Per dividere o spostare, indica le calate come devono diventare: calo 2c 3c 4c / 4c 5c 6c.
    `calo` da solo chiude se può, altrimenti fa il tavolo che vale di più.
panguingue-cli-nothing-to-meld = Ora non puoi calare nulla. Tocca a te { $task }.
panguingue-cli-fits-none = { CAPITAL($card_the) } non si attacca a nessuna tua calata, e per una nuova servono almeno tre carte.
panguingue-cli-melds =
    { $who } { $person ->
        [you] cali
        [yours] calate
        [several] calano
       *[one] cala
    } { $move }
panguingue-cli-takes =
    { $who } { $person ->
        [you] prendi
        [yours] prendete
        [several] prendono
       *[one] prende
    } { $move }
panguingue-cli-stays =
    { $who } { $person ->
        [you] resti
        [yours] restate
        [several] restano
       *[one] resta
    }
panguingue-cli-forces =
    { $who } { $person ->
        [you] obblighi
        [yours] obbligate
        [several] obbligano
       *[one] obbliga
    }
panguingue-cli-drops =
    { $who } { $person ->
        [you] lasci
        [yours] lasciate
        [several] lasciano
       *[one] lascia
    }

panguingue-cli-spread =
    { $worth ->
        [0] { $melds }
       *[other] { $melds }  (vale { $worth })
    }
panguingue-cli-dropped = fuori
panguingue-cli-stock = Tallone
panguingue-cli-stock-and-tops =
    { $tops ->
        [0] { $cards } carte
       *[other] { $cards } carte · { $tops } gettoni nel piatto
    }
panguingue-cli-discard = Scarto
panguingue-cli-top-discard =
    { $dead ->
        [true] { $card }  (carta morta)
       *[false] { $card }
    }
panguingue-cli-taken = Raccolta
panguingue-cli-drawn = Pescata
