panguingue-page-gone-out = { $name } ha appena chiuso, con queste undici carte in tavola.
panguingue-page-meld =
    { $meld }, { $worth ->
        [0] non è una condizione
       *[other] vale { $worth }
    }
