panguingue-hint-take = Vous pouvez poser { $card } tout de suite, alors que la pioche peut ne rien donner.
panguingue-hint-force = Le joueur suivant devra poser { $card } et lâcher une carte de sa main.
panguingue-hint-matched = { $matched } de vos { $held } cartes en ont une autre de même hauteur pour bâtir un groupe.
panguingue-hint-lone-rank = Aucune autre carte de votre main n'a la même hauteur que celle-ci : { $card }.
panguingue-hint-out = Vous sortez ainsi, et gagnez la donne.
panguingue-hint-collects =
    { $chips ->
        [one] Cela rapporte { $chips } jeton.
       *[other] Cela rapporte { $chips } jetons.
    }
panguingue-hint-melded = Vous aurez posé { $laid } des { $needed } cartes qu'il vous faut.

panguingue-explain-out = Ce joueur sort le premier { $now } fois sur { $of } après { $played }, contre { $then } après { $best }.
panguingue-explain-conditions = En jetons, les conditions de ce joueur valent en moyenne { $now } après { $played }, contre { $then } après { $best }.
panguingue-explain-melded =
    Ce joueur pose en moyenne { $now } { $now ->
        [one] carte
       *[other] cartes
    } après { $played }, contre { $then } après { $best }.
panguingue-explain-loses = La donne coûte plus cher que de se coucher { $now } fois sur { $of } après { $played }, contre { $then } après { $best }.
panguingue-explain-collects = Ce joueur se fait payer une condition { $now } fois sur { $of } après { $played }, contre { $then } après { $best }.
panguingue-explain-next-out = Le joueur suivant sort le premier { $now } fois sur { $of } après { $played }, contre { $then } après { $best }.
panguingue-explain-next-conditions = En jetons, les conditions du joueur suivant valent en moyenne { $now } après { $played }, contre { $then } après { $best }.
