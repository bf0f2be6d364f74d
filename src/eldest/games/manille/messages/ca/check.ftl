manille-check-deal-lost = Els contraris s'enduen tots els { $all } punts de la mà, amb els contros que hi hagués. S'anoten { $points }, i es posen a { $score }.
manille-check-match-lost = La parella que fa renunci perd la partida.
