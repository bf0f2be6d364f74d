manille-check-deal-lost = De tegenpartij krijgt alle { $all } punten van de gift, met de verdubbelingen die golden. Ze scoort { $points } en komt zo op { $score }.
manille-check-match-lost = De ploeg die verzaakt, verliest de partij.
