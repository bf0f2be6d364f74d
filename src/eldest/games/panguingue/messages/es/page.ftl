panguingue-page-gone-out = { $name } acaba de cerrar, con estas once cartas en la mesa.
panguingue-page-meld =
    { $worth ->
        [0] { $meld }, sin premio
       *[other] { $meld }, vale { $worth }
    }
