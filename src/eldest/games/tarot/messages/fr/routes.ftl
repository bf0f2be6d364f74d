tarot-route-no-combinations = { $game } n'a pas de combinaisons.
tarot-route-not-started = Le jeu n'a pas commencé.
