tarot-route-no-combinations = { $game } heeft geen combinaties.
tarot-route-not-started = Het spel is nog niet begonnen.
