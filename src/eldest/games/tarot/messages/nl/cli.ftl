tarot-cli-offer = Typ meld om { $points } te scoren, of meld KAARTEN om er maar enkele te tonen:
tarot-cli-shown = Getoond
tarot-cli-shown-by = { $name }: { $cards }
