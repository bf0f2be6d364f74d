panguingue-page-gone-out = { $name } vient de sortir, avec ces onze cartes sur la table.
panguingue-page-meld =
    { $meld }, { $worth ->
        [0] qui n'est pas une condition
       *[other] qui vaut { $worth }
    }
