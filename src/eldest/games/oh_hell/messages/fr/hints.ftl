ohhell-hint-contract = Vous avez annoncé { $bid } et fait { $won }.

ohhell-explain-over = L'annonce est dépassée { $now } fois sur { $of } après { $played }, contre { $then } après { $best }.
ohhell-explain-under = L'annonce n'est pas atteinte { $now } fois sur { $of } après { $played }, contre { $then } après { $best }.
ohhell-explain-others =
    En moyenne, { $now } des autres { $now ->
        [one] réussit son annonce
       *[other] réussissent leur annonce
    } après { $played }, contre { $then } après { $best }.
