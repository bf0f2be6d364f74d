explain-this-move = ce coup
explain-the-better-move = le meilleur coup

explain-card-lost = Les adversaires prennent { $subject_the } { $now } fois sur { $of } après { $played }, contre { $then } après { $best }.
explain-named-lost = { $subject } va aux adversaires { $now } fois sur { $of } après { $played }, contre { $then } après { $best }.
explain-trick-won = Ce pli est gagné { $now } fois sur { $of } après { $played }, contre { $then } après { $best }.
explain-bid-made = Le contrat est obtenu et réussi { $now } fois sur { $of } après { $played }, contre { $then } après { $best }.
explain-set-back = Ce camp prend et chute { $now } fois sur { $of } après { $played }, contre { $then } après { $best }.
explain-their-bid-made = Un adversaire réussit un contrat { $now } fois sur { $of } après { $played }, contre { $then } après { $best }.
explain-match-lost = La partie est aussitôt perdue { $now } fois sur { $of } après { $played }, contre { $then } après { $best }.
explain-points =
    Ce camp ramasse en moyenne { $now } { $now ->
        [one] point
       *[other] points
    } après { $played }, contre { $then } après { $best }.
explain-tricks =
    Ce camp fait en moyenne { $now } { $now ->
        [one] pli
       *[other] plis
    } après { $played }, contre { $then } après { $best }.

explain-punished = Avec la vraie répartition aussi, le meilleur coup aurait rapporté plus.
explain-got-away = Avec la vraie répartition, cela ne changeait rien. Le risque existait pourtant.
explain-lucky = Avec la vraie répartition, ce coup a mieux tourné. C'était de la chance.

explain-no-such-deal = Il n'y a pas de donne { $deal } à parcourir. Donnes jouées dans le relevé : { $deals }.
explain-no-such-move =
    La donne { $deal } n'a que { $moves } { $moves ->
        [one] coup
       *[other] coups
    }.
explain-no-such-seat = Une place va de 0 à { $last } : { $seat } ne convient pas.
explain-deal-too-long = Cette donne est trop longue pour être parcourue ici : la limite est de { NUMBER($most, useGrouping: "always") } coups.
