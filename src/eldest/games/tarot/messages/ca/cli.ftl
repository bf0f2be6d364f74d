tarot-cli-offer = Escriu declaro per anotar-te'n { $points }, o declaro CARTES per mostrar-ne només algunes:
tarot-cli-shown = Mostrades
tarot-cli-shown-by = { $name }: { $cards }
