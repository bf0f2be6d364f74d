tarot-cli-offer = Escribe declaro para anotarte { $points }, o declaro CARTAS para mostrar solo algunas:
tarot-cli-shown = Mostradas
tarot-cli-shown-by = { $name }: { $cards }
