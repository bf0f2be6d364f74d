panguingue-page-gone-out = { $name } acaba de tancar, amb aquestes onze cartes a taula.
panguingue-page-meld =
    { $worth ->
        [0] { $meld }, sense premi
       *[other] { $meld }, val { $worth }
    }
