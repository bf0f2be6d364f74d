tarot-route-no-combinations = { $game } non ha combinazioni.
tarot-route-not-started = Il gioco non è cominciato.
