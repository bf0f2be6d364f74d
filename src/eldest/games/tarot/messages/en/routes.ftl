tarot-route-no-combinations = { $game } has no combinations.
tarot-route-not-started = Play has not started.
