panguingue-cli-help =
    Para bajar, escribe solo lo nuevo: bajo 5s 5h 5d, o bajo 7c, o todo a la vez: bajo 5s 5h 5d / 7c.
    Para partir o rehacer combinaciones, escríbelas como deben quedar: bajo 2c 3c 4c / 4c 5c 6c.
    `bajo` a secas cierra si puede, y si no, hace el tendido que más vale.
panguingue-cli-nothing-to-meld = Ahora no puedes bajar nada. Te toca { $task }.
panguingue-cli-fits-none = { CAPITAL($card_the) } no liga con ninguna combinación tuya, y para una nueva hacen falta al menos tres cartas.
panguingue-cli-melds =
    { $person ->
        [you] Bajas { $move }
       *[other] { $who } baja { $move }
    }
panguingue-cli-takes =
    { $person ->
        [you] Tomas { $move }
       *[other] { $who } toma { $move }
    }
panguingue-cli-stays =
    { $person ->
        [you] Sigues
       *[other] { $who } sigue
    }
panguingue-cli-forces =
    { $person ->
        [you] Obligas
       *[other] { $who } obliga
    }
panguingue-cli-drops =
    { $person ->
        [you] Te retiras
       *[other] { $who } se retira
    }

panguingue-cli-spread =
    { $worth ->
        [0] { $melds }
       *[other] { $melds }  (vale { $worth })
    }
panguingue-cli-dropped = se retiró
panguingue-cli-stock = Mazo
panguingue-cli-stock-and-tops =
    { $tops ->
        [0] { $cards } cartas
       *[other] { $cards } cartas · { $tops } fichas en el bote
    }
panguingue-cli-discard = Descarte
panguingue-cli-top-discard =
    { $dead ->
        [true] { $card }  (muerta)
       *[false] { $card }
    }
panguingue-cli-taken = Tomada
panguingue-cli-drawn = Robada
