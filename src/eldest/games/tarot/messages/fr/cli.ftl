tarot-cli-offer = Tapez déclare pour marquer { $points }, ou déclare CARTES pour n'en montrer qu'une partie :
tarot-cli-shown = Montré
tarot-cli-shown-by = { $name } : { $cards }
