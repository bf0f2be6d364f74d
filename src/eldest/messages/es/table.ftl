table-you = Tú
table-seat = Asiento { $number }
table-us = Nosotros
table-them = Ellos
table-partner = pareja
table-dealer = Reparte
table-dealer-mark = R
table-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
table-tricks =
    { $count ->
        [one] { $count } baza
       *[other] { $count } bazas
    }
table-took =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
table-bid-and-won = { $won } de { $bid }
table-folded = se retiró
table-blind-packet = +{ $count } tapadas
table-your-partner = tu compañero
table-to-move = le toca
table-seat-score = puntos: { $score }

table-menu = Menú
table-rules = Reglas
table-scores = Puntos
table-this-deal = La mano
table-undo = Deshacer
table-tools = Mesa

table-score = Puntos
table-deal = Mano { $number }
table-deal-of = Mano { $number } de { $deals }
table-target = A { $target }
table-named-target = { $name }, a { $target }
table-no-trumps-yet = Triunfo por decidir
table-no-trumps = Sin triunfo
table-trumps = Triunfo
table-trumps-are = Triunfo: { $suit }
table-trumps-rank = Orden de los triunfos
table-trumps-are-ranking = El triunfo es { $suit }, en este orden
table-made-by =
    { $who ->
        [you] cantas tú
       *[one] canta { $name }
    }
table-bid-by =
    { $who ->
        [you] Apuestas { $bid }
       *[one] { $name } apuesta { $bid }
    }
table-forced-bid-by =
    { $who ->
        [you] Apuestas { $bid } a la fuerza
       *[one] { $name } apuesta { $bid } a la fuerza
    }
table-bid-all-by =
    { $who ->
        [you] Vas a todas las bazas
       *[one] { $name } va a todas las bazas
    }
table-needs =
    { $who ->
        [you] Necesitas { $points }, por { $stake }
       *[one] { $name } necesita { $points }, por { $stake }
    }
table-bids-so-far = Apostadas: { $total } de { $tricks }
table-carried =
    { $points ->
        [one] { $points } pendiente
       *[other] { $points } pendientes
    }
table-widow = Viuda
table-widow-shows = Viuda { $cards }
table-turn-up = Muestra
table-led = sale
table-trump-mark = pinta

table-trick = La baza
table-choices = Tus opciones
table-your-hand = Tus cartas
table-nearest-hand = Las cartas más cercanas
table-card-face-down = Una carta boca abajo
table-card-is-trump = { $card }, triunfo
table-bids = Apuestas
table-lower-bids = Apuestas más bajas
table-higher-bids = Apuestas más altas

table-said-dealt =
    { $who ->
        [you] Mano { $number }. Repartiste tú.
       *[one] Mano { $number }. Repartió { $name }.
    }
table-said-your-turn-to = Te toca { $task }.
table-said-by = { $name }: { $text }
table-said-plays =
    { $who ->
        [you] Juegas { $card_the }.
       *[one] { $name } juega { $card_the }.
    }
table-said-takes-trick =
    { $who ->
        [you] Ganas la baza.
       *[one] { $name } gana la baza.
    }
table-said-turned-up = Se destapa { $card_the }.
table-said-scores =
    { $who ->
        [you] Te anotas { $points }: { $reason }.
        [yours] Tu equipo se anota { $points }: { $reason }.
        [one] { $name } se anota { $points }: { $reason }.
       *[many] { $name } se anotan { $points }: { $reason }.
    }
table-said-taken-back = Se deshace una jugada.

table-your-turn = Te toca
table-your-turn-to = Te toca { $task }
table-your-play = Te toca jugar
table-your-lead = Sales tú
table-your-lead-makes-trumps = Sales tú: el palo será triunfo
table-their-turn = Le toca a { $name }
table-their-turn-blind = Le toca a { $name }. Aún no puedes mirar tus cartas.
table-takes-trick =
    { $who ->
        [you] Ganas la baza
       *[one] { $name } gana la baza
    }
table-sending = Enviando tu jugada…
table-your-bid = Te toca apostar
table-must-bid = Debes apostar
table-your-bid-but-not = Apuesta, pero no { $bid }
table-how-many-tricks = ¿Cuántas bazas harás?
table-name-trumps = Canta triunfo
table-choose =
    { $count ->
        [one] Elige { $count } carta para descartar
       *[other] Elige { $count } cartas para descartar
    }
table-choose-at-least =
    { $count ->
        [one] Elige { $count } carta o más para descartar
       *[other] Elige { $count } cartas o más para descartar
    }
table-choose-more = Elige { $count } más para descartar
table-choose-any = Elige las cartas que quieras descartar
table-chosen =
    { $count ->
        [one] { $count } carta elegida
       *[other] { $count } cartas elegidas
    }
table-too-many = Demasiadas: devuelve { $count }

table-finding = Buscando tu mesa…
table-lobby-waits = Se empieza cuando estén ocupados todos los asientos.
table-offline = Se perdió la conexión. Reintentando…
table-seat-lost = Ese asiento ya no es tuyo, y ahora miras la partida.
table-no-such-game = Este servidor no tiene ningún juego llamado { $game }.
table-face-down = Por ahora tus cartas siguen boca abajo.
table-it-is-your-turn-to = Te toca { $task }.
table-it-is-their-turn = Le toca a { $name }.
table-sitting-out = No juegas esta mano.
table-skip = Saltar al final

table-pass = Paso
table-done = Listo
table-play-card = Jugar { $card }
table-play-card-with = Jugar { $card } { $signal }
table-bid = Apostar
table-bid-number = Apostar { $bid }
table-discard = Descartar
table-discard-number = Descartar { $count }
table-discard-cards = Descartar { $cards }
table-keep-all = Me las quedo
table-all-plain = Todo menos triunfos
table-lowest-plain = Las más bajas
table-as-trumps = Triunfo: { $suit }
table-keep-hand = Me quedo las mías
table-let-partner-choose = Delego
table-draw-count =
    { $count ->
        [0] Ninguna
       *[other] { $count }
    }
table-double-note = dobla a ×{ $times }
table-declare-note = para hacer { $points } puntos
table-exchange-note =
    { $count ->
        [one] toma la carta de la viuda
       *[other] toma las { $count } cartas de la viuda
    }
table-draw-note = en juego: { $stake }

table-call-bid = Apuesto { $bid }
table-call-bid-all = Todas las bazas
table-call-declare = Voy
table-call-delegate = Delego
table-call-double = Doblo
table-call-exchange = Cambio
table-call-fold = Me retiro
table-call-keep = Me las quedo
table-call-redeal = Otro reparto
table-call-draw =
    { $count ->
        [0] No robo
       *[other] Robo { $count }
    }
table-exclaim = ¡{ $call }!
table-discard-count = Descarto { $count }
table-discards-draws = Descarto { $count } y robo { $drawn }
table-discards-showing = Descarto { $count } y muestro { $cards }
table-discards-showing-draws = Descarto { $count }, muestro { $cards } y robo { $drawn }

table-talk-ask = Preguntar…
table-talk-tell = Informar…
table-talk-order = Pedir salida…
table-talk-say = Decirlo
table-talk-back = Atrás
table-talk-or-lead = Sal, o habla primero
table-talk-partner-asks = Tu compañero pregunta de qué sale
table-talk-partner-invites = Tu compañero te invita a hablar
table-talk-choose = Elige un palo, un valor o ambos
table-talk-choose-order = Elige un palo y, si quieres, un valor
table-talk-invite-lead = ¿De qué salgo?
table-talk-invite-talk = Háblame, compañero.
table-talk-order-suit = Sal { $suit_of }.
table-talk-order-card = Sal con { $card_the }.
table-talk-ask-suit = ¿Cuántas cartas { $suit_of } tienes?
table-talk-ask-rank =
    { $rank_gender ->
        [feminine] ¿Cuántas { $rank_plural } tienes?
       *[masculine] ¿Cuántos { $rank_plural } tienes?
    }
table-talk-ask-card = ¿Tienes { $card_the }?
table-talk-tell-suit = Di cuántas cartas { $suit_of } tienes.
table-talk-tell-rank =
    { $rank_gender ->
        [feminine] Di cuántas { $rank_plural } tienes.
       *[masculine] Di cuántos { $rank_plural } tienes.
    }
table-talk-tell-card = Di si tienes { $card_the }.
table-talk-answer-suit =
    { $count ->
        [0] No tengo { $suit }.
        [1] Tengo una carta { $suit_of }.
       *[other] Tengo { $count } { $suit }.
    }
table-talk-answer-rank =
    { $count ->
        [0] No tengo { $rank_plural }.
        [1] Tengo 1 { $rank }.
       *[other] Tengo { $count } { $rank_plural }.
    }
table-talk-answer-card =
    { $count ->
        [0] No tengo { $card_the }.
       *[other] Tengo { $card_the }.
    }

table-speed = Velocidad
table-speed-slow = Lenta
table-speed-normal = Normal
table-speed-fast = Rápida
table-speed-instant = Máxima
table-four-colours = Cuatro colores
table-four-colours-help = Diamantes azules y tréboles verdes.
table-auto-play = Jugar por mí las cartas obligadas
table-auto-play-help = Cuando solo se puede jugar una.
table-leaving = Si te vas, la mesa te espera en la portada.
table-watching = Estás mirando. Puedes volver con el enlace de esta página.
table-all-games = Todos los juegos
table-back = Volver a la mesa

table-how-to-play = { $game }: cómo se juega
table-fetching-rules = Cargando las reglas…
table-this-deal-title = Esta mano
table-moves = Jugadas
table-no-move-yet = Aún no se ha hecho ninguna.
table-last-trick = Última baza
table-last-trick-by =
    { $who ->
        [you] Última baza: la ganaste tú
       *[one] Última baza: la ganó { $name }
    }
table-no-trick-yet = Aún no se ha jugado ninguna.
table-trick-number = Baza { $number }
table-what-was-said = Lo que se dijo
table-latest-words = Se dijo
table-before-play = Antes de jugar
table-your-discards = Tus descartes
table-turned-up = La muestra
table-trump-order = Los triunfos, de mayor a menor
table-captured = Ganado hasta ahora
table-captures-tricks =
    { $tricks ->
        [one] { $name }: { $tricks } baza
       *[other] { $name }: { $tricks } bazas
    }
table-captures =
    { $points ->
        [one] { table-captures-tricks }, { $points } punto
       *[other] { table-captures-tricks }, { $points } puntos
    }
table-captures-game = { table-captures }, { $game } para el juego
table-scores-title = Puntos
table-scores-to = Puntos: se juega a { $target }
table-score-by-deal = Puntos de cada mano
table-column-number = Mano
table-now = Ahora
table-choose-deal = Elige una mano para ver cómo se contó.
table-no-deal-yet = Aún no ha terminado ninguna mano.

table-deal-over = Fin de la mano { $number }
table-all-passed = Todos pasaron
table-made-it =
    { $who ->
        [you] Cumpliste
       *[one] { $name } cumplió
    }
table-went-down =
    { $who ->
        [you] No cumpliste
       *[one] { $name } no cumplió
    }
table-win =
    { $who ->
        [you] ¡Ganaste!
        [yours] ¡Gana tu equipo!
        [many] Ganan { $name }
       *[one] Gana { $name }
    }
table-share-win =
    { $who ->
        [yours] ¡Victoria compartida: { $name }!
       *[many] { $name } comparten la victoria
    }
table-drawn = La partida termina en empate
table-nothing-scored = No se anota nada.
table-column-deal = La mano
table-going-out = Orden de llegada
table-count-making =
    { $place ->
        [0] { $reason }, y suma { $score }
        [1] { $reason }, y suma { $score }: llega primero
        [2] { $reason }, y suma { $score }: llega segundo
        [3] { $reason }, y suma { $score }: llega tercero
       *[other] { $reason }, y suma { $score }: también llega
    }
table-the-result = El resultado
table-next-deal = Siguiente mano
table-play-again = Otra partida
