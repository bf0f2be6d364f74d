reading-no-card = { $typed } no es una carta de esta baraja.
reading-examples = Las cartas se escriben así: { $examples }.
reading-sign-lost = Quizá se perdió el símbolo del palo: guarda el archivo en UTF-8, o usa letras, como { $examples }.
reading-not-in-pack = { $card } no está en la baraja de este juego, que tiene { $size } cartas.
reading-two-ways = { $typed } se puede leer de más de una manera. Escribe { $ways }.
reading-way = { $texts } ({ $cards })
