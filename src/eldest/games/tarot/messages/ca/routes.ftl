tarot-route-no-combinations = { $game } no té combinacions.
tarot-route-not-started = Encara no s'ha començat a jugar.
