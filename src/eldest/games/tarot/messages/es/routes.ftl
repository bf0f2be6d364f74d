tarot-route-no-combinations = { $game } no tiene combinaciones.
tarot-route-not-started = Aún no se ha empezado a jugar.
