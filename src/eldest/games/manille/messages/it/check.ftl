manille-check-deal-lost = Gli avversari prendono tutti i { $all } punti della mano, con i raddoppi già detti. Segnano { $points }, e vanno a { $score }.
manille-check-match-lost = La coppia che fa rifiuto perde la partita.
