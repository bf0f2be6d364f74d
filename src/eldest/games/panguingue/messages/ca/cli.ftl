panguingue-cli-help =
    Per baixar, escriu només el que és nou: baixo 5s 5h 5d, o baixo 7c, o tot alhora: baixo 5s 5h 5d / 7c.
    Per partir o refer combinacions, escriu-les com han de quedar: baixo 2c 3c 4c / 4c 5c 6c.
    `baixo` tot sol tanca si pot, i si no, fa l'estesa que val més.
panguingue-cli-nothing-to-meld = Ara no pots baixar res. Et toca { $task }.
panguingue-cli-fits-none = { CAPITAL($card_the) } no lliga amb cap combinació teva, i per fer-ne una de nova calen almenys tres cartes.
panguingue-cli-melds =
    { $person ->
        [you] Baixes { $move }
       *[other] { $who } baixa { $move }
    }
panguingue-cli-takes =
    { $person ->
        [you] Agafes { $move }
       *[other] { $who } agafa { $move }
    }
panguingue-cli-stays =
    { $person ->
        [you] Segueixes
       *[other] { $who } segueix
    }
panguingue-cli-forces =
    { $person ->
        [you] Obligues
       *[other] { $who } obliga
    }
panguingue-cli-drops =
    { $person ->
        [you] Plegues
       *[other] { $who } plega
    }

panguingue-cli-spread =
    { $worth ->
        [0] { $melds }
       *[other] { $melds }  (val { $worth })
    }
panguingue-cli-dropped = ha plegat
panguingue-cli-stock = Munt
panguingue-cli-stock-and-tops =
    { $tops ->
        [0] { $cards } cartes
       *[other] { $cards } cartes · { $tops } fitxes al pot
    }
panguingue-cli-discard = Descart
panguingue-cli-top-discard =
    { $dead ->
        [true] { $card }  (morta)
       *[false] { $card }
    }
panguingue-cli-taken = Agafada
panguingue-cli-drawn = Robada
