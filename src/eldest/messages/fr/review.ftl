review-open = Analyse
review-open-deal = Analyser la donne { $deal }
review-title = Analyse de la donne { $deal }
review-own-before = Coup précédent de ce joueur
review-back = Reculer
review-forward = Avancer
review-own-next = Coup suivant de ce joueur
review-place = { $at } sur { $last }
review-slider = Coup
review-slider-at = Coup { $at } sur { $last }
review-as-dealt = Les cartes distribuées
review-made = { $name } : { $move }
review-again = Rejouer ces cartes
review-from-start = depuis le début
review-from-before = avant ce coup
review-from-here = à partir d'ici
review-ends-at = La donne finit à { $change }.
review-step-through = Avancez coup par coup, ou glissez sur la courbe.
review-not-judged = Ce coup n'est pas encore évalué.
review-trick-yours = Le pli est pour vous.
review-trick-theirs = Le pli est pour { $name }.
review-only-move = Le seul coup possible.
review-better =
    Mieux : { $best } (environ { $cost ->
        [one] { $cost } point
       *[other] { $cost } points
    }).
review-nothing-better = Le robot ne trouve pas mieux.
review-too-close = À peu près aussi bon que : { $best }.
review-judging = Évaluation des coups : { $done } sur { $count }…
review-legend-you = Le score que vous pouviez espérer
review-legend = Le score que pouvait espérer { $name }
review-costliest = Les décisions les plus coûteuses
review-go-on = Poursuivre l'évaluation
review-none = Aucune erreur nette sur { $count } choix.
review-finding = Coup { $number } : { $played }
review-cost =
    { $cost ->
        [one] { $cost } point
       *[other] { $cost } points
    }
review-whose = Joueur analysé
review-how-judged = Chaque coup est jugé sur ce que son joueur pouvait voir, et non à cartes ouvertes. Un coût se compte en points par rapport aux autres camps.

review-all-hands = Toutes les mains
review-dropped = hors jeu
review-score = score { $score }
review-bid-and-won = dit { $bid }, fait { $won }
review-tricks =
    { $count ->
        [one] { $count } pli
       *[other] { $count } plis
    }
review-dealer = donneur
review-led = entame
review-winning = maître
review-led-winning = entame, maître
review-meld = Poser
review-discard = Défausse : { $card }
review-no-discard = Pas de défausse
review-to-use = À jouer : { $card }

review-luck-title = Chance ou adresse ?
review-luck-swing = Après le premier coup, on pouvait espérer environ { $expected }. La donne a fini à { $change }.
review-luck-sound = C'était bien joué.
review-luck-bad = Aucune erreur nette : c'est de la malchance, pas du mauvais jeu.
review-luck-kind = Les cartes ont été clémentes : en moyenne, les erreurs auraient coûté environ { $cost }.
review-luck-both = Les erreurs en expliquent environ { $cost }. Le reste est de la malchance.
review-luck-play = C'est le jeu plus que la malchance : les erreurs ont coûté environ { $cost }.

review-why = Pourquoi ?
review-why-title = Pourquoi un autre coup vaut mieux
review-working = Essai des deux coups…
review-against = { $played }, face au meilleur coup : { $best }
review-no-reason = Aucune carte ni aucun pli ne fait à lui seul la différence : le meilleur coup rapporte simplement plus à la longue.
review-whereabouts = Où étaient sans doute les cartes à points
review-holder = { $card } chez { $name } : { NUMBER($percent) } fois sur 100
review-layout = Une répartition probable, jouée des deux façons
review-layout-help = Ce ne sont pas les vraies cartes, mais une répartition possible d'après ce que le joueur avait vu. Les robots jouent la suite.
review-line-ends = Finit à { $change }
