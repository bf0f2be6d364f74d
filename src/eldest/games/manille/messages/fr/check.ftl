manille-check-deal-lost = L'autre camp prend les { $all } points de la donne, avec les contres en cours. Il marque { $points }, ce qui le porte à { $score }.
manille-check-match-lost = Le camp qui fait une renonce perd la partie.
