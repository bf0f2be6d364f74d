tarot-cli-offer = Scrivi accuso per segnare { $points }, o accuso CARTE per mostrarne solo alcune:
tarot-cli-shown = Mostrate
tarot-cli-shown-by = { $name }: { $cards }
