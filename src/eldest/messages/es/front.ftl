front-title = Eldest: juegos de cartas tradicionales
front-welcome = Toma asiento
front-tagline = { $count } juegos de cartas tradicionales, contra robots que no te miran las cartas o con tus amigos.
front-search = Busca un juego por su nombre
front-near = De tu tierra
front-rest = Más juegos
front-all-games = Todos los juegos
front-tally =
    { $count ->
        [one] { $count } juego de { $total }
       *[other] { $count } juegos de { $total }
    }
front-none-fits = Ningún juego cumple todo eso.
front-none-named = Aquí no hay ningún juego llamado «{ $name }».
front-also-called = También se llama { $name }
front-players-range = { $least } a { $most }
front-for-players = { $players } jugadores
front-easy = Fácil
front-medium = Medio
front-hard = Difícil
front-families = Familias de juegos
front-family = Familia { $family }
front-family-intro = Estos juegos son parientes cercanos. Aquí tienes dónde se juega cada uno y en qué se distingue.
front-fault = No se pudo abrir
front-try-again = Reintentar
front-dealing = { $title }: repartiendo…

front-choose = Ayúdame a elegir
front-any = Da igual
front-how-many = ¿Cuántos jugadores?
front-crowd = { $count }+
front-which-pack = ¿Qué baraja tienes?
front-pack-french = Francesa
front-pack-several = Varias francesas
front-pack-spanish = Española
front-pack-piedmontese = Tarot de 78 cartas
front-pack-bolognese = Tarot boloñés
front-how-hard = ¿Qué dificultad?

front-play = Jugar contra robots
front-question = Elige, y juega contra robots.
front-house-rules = Reglas de la casa y robots
front-strength = Nivel de los robots
front-read-rules = Leer las reglas

front-dead-link = Ese enlace privado ya no funciona. Sigues teniendo tu asiento.
front-whose-seat = ¿Qué asiento?
front-other-seat = Ese enlace es del asiento de { $theirs }. Este navegador ya tiene el de { $mine } en esta mesa, y lo conserva elijas lo que elijas.
front-play-as = Jugar como { $name }
front-stay-as = Seguir como { $name }

front-carry-on = Continuar
front-your-tables = Tus mesas
front-more-tables = { $count } más
front-finished-tables =
    { $count ->
        [one] { $count } terminada
       *[other] { $count } terminadas
    }
front-older-tables = Buscar mesas más antiguas
front-others = { $count } más
front-your-turn = Te toca
front-new-chat = Mensaje nuevo
front-lobby = Esperando jugadores
front-rematch = Te espera la revancha
front-playing = Mano { $deal }, con { $company }. Llevas { $score }.
front-playing-alone = Mano { $deal }. Llevas { $score }.
front-won = Ganaste con { $score }, jugando con { $company }.
front-lost = Perdiste con { $score }, jugando con { $company }.
front-drawn = Empate a { $score }, jugando con { $company }.
front-download = Descargar el registro de { $title }
front-forget = Olvidar esta mesa de { $title }
front-forget-title = Tu mesa de { $title }
front-give-up = Dejar tu asiento
front-give-up-help = Los demás siguen jugando, y lo puede ocupar otra persona.
front-remove = Quitarla de esta lista
front-remove-help = Los demás la conservan.
front-delete = Borrar la mesa
front-delete-help = Desaparece para todos, con su registro. No se puede deshacer.
