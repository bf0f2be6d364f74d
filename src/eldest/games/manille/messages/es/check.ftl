manille-check-deal-lost = Los contrarios se llevan los { $all } puntos de la mano, con los dobles que hubiera. Se anotan { $points }, y llegan a { $score }.
manille-check-match-lost = La pareja que comete renuncio pierde la partida.
