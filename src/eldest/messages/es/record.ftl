record-at-line = línea { $line }: { $reason }
record-at-deal = mano { $deal } (línea { $line }): { $reason }
record-at-move = mano { $deal }, jugada { $move } (línea { $line }): { $reason }
record-in-hand = En las cartas que tiene { $who }: { $reason }
record-in-hands = En las cartas de los jugadores: { $reason }
record-in-stock = En el mazo: { $reason }

record-seat = el asiento { $seat }
record-named-seat = { $name } (asiento { $seat })

record-not-text-or-bytes = Un registro se da como texto o como bytes, no como { $typed }.
record-too-large = El registro es demasiado grande: el límite es de { $megabytes } MB ({ NUMBER($bytes, useGrouping: "always") } bytes).
record-rich-text = Esto es texto con formato. Guarda el registro como texto sin formato.
record-document = Esto es un documento de un procesador de textos o un archivo comprimido. Guarda el registro como texto sin formato.
record-pdf = Esto es un PDF. Guarda el registro como texto sin formato.
record-damaged = Esto no es un archivo de texto, o está dañado.

record-ends-early = El registro termina donde debería ir { $wanted }: quizá está cortado.
record-unexpected = Se esperaba { $wanted }, pero hay { $typed }.
record-unexpected-line-end = Se esperaba { $wanted }, pero la línea termina.
record-want-line-end = el final de la línea
record-want-heading = un encabezado como [[deal]]
record-want-heading-end = { $brackets } para cerrar el encabezado
record-want-pair = una línea de la forma clave = valor, como game = "don"
record-want-value = el valor de { $key }
record-want-item = un elemento de la lista, o el ] que la cierra
record-want-brace = una { "}" } de cierre
record-deals-twice = Las manos ya están en la línea { $line }.
record-key-twice = { $key } ya está en la línea { $line }.
record-deal-line-missing = ¿Falta una línea [[deal]] encima?
record-keep-one = Deja solo uno.
record-too-deep = Hay más corchetes dentro de corchetes de los que puede tener un registro.
record-no-opening-quote = { $typed } tiene comillas de cierre, pero no de apertura.
record-no-closing-quote = Al texto que empieza aquí le faltan las comillas de cierre.
record-text-cut-off = Al texto que empieza aquí le faltan las comillas de cierre: quizá el registro está cortado.
record-list-cut-off = A la lista que empieza aquí le falta el ] final: quizá el registro está cortado.
record-list-unclosed = La lista que empieza aquí debe cerrarse con ] antes de la línea { $line }.

record-needs-text = { $what }: debe ser un texto entre comillas, no { $typed }.
record-needs-number = { $what }: debe ser un número entero, no { $typed }.
record-a-list = una lista
record-a-table = una tabla
record-what-game = El juego
record-what-format = El formato
record-what-language = El idioma
record-what-players = El número de jugadores
record-what-score = Una puntuación
record-what-name = Un nombre
record-what-title = El título
record-what-date = La fecha
record-what-dealer = Quien reparte
record-what-hands = Las cartas de los jugadores
record-what-card = Una carta
record-what-move = Una jugada
record-key-belongs-on-top = { $key } va al principio del registro, antes de [options] y de [[deal]].
record-key-belongs-to-deal = { $key } es parte de una mano: pon encima una línea [[deal]].
record-key-is-option = { $key } es una opción: ponla bajo una línea [options], antes de las manos.
record-no-such-key = Un registro no tiene la clave { $key }.
record-no-such-deal-key = Una mano no tiene la clave { $key }.
record-keys = Sus claves son { $keys }.

record-empty = El registro está vacío. Debe empezar con una línea como game = "don".
record-no-game = El registro no dice de qué juego es. Debe empezar con una línea como game = "don".
record-newer-format = El registro tiene el formato { $format }, más nuevo que este programa, que lee hasta el formato { $newest }. Actualiza Eldest para abrirlo.
record-no-such-format = El formato { $format } no existe. Escribe format = { $newest }.
record-no-such-language = El idioma debe ser { $codes }, no { $typed }.
record-say-language = O indica al principio en qué idioma están las cartas, por ejemplo language = "es".
record-players-listed = players es cuántos juegan, por ejemplo 4. Los nombres van en names = [...].
record-options-form = Las opciones van bajo una línea [options], con un clave = valor en cada línea.
record-option-one-value = La opción { $key } admite un solo valor, no { $typed }.
record-names-count =
    { $count ->
        [one] names tiene { $count } nombre para { $players } jugadores.
       *[other] names tiene { $count } nombres para { $players } jugadores.
    }
record-one-for-each-seat = Pon uno por asiento.
record-one-for-each-seat-or-players = Pon uno por asiento, o escribe players = { $count } al principio.

record-deal-form = Cada mano empieza con una línea [[deal]], y debajo van sus claves.
record-deal-after-end = La partida terminó en la mano { $deal }, y no puede haber otra.
record-deal-unfinished =
    { $moves ->
        [one] La mano se detiene tras { $moves } jugada, cuando { $who } debe { $task }, pero le sigue otra. Solo la última puede quedar sin terminar.
       *[other] La mano se detiene tras { $moves } jugadas, cuando { $who } debe { $task }, pero le sigue otra. Solo la última puede quedar sin terminar.
    }
record-no-dealer = La primera mano debe decir quién reparte: añade una línea dealer = N, con un asiento de 0 a { $last }.
record-no-such-dealer = Quien reparte debe ser un asiento de 0 a { $last }, no { $typed }.
record-wrong-dealer = Según las reglas ahora reparte { $due }, no { $who }. Escribe dealer = { $seat }, o comprueba si falta una mano.
record-no-hands = La mano no tiene hands = [...]: quizá el registro está cortado.
record-too-many-copies = { $card } aparece { $times } veces, { $places }, pero la baraja solo tiene { $copies }.
record-place-hand = en las cartas que tiene { $who }
record-place-stock = en el mazo
record-not-listed = No aparecen: { $cards }.
record-hand-size =
    { $count ->
        [one] { CAPITAL($who) } tiene { $count } carta, pero se reparten { $size } a cada jugador.
       *[other] { CAPITAL($who) } tiene { $count } cartas, pero se reparten { $size } a cada jugador.
    }
record-later-cards = Las que se toman más tarde van en stock.
record-cards-count =
    { $count ->
        [one] hands tiene { $count } carta, pero { $players } jugadores con { $size } suman { $total }. Pon las de cada jugador entre sus propias comillas: hands = ["...", "..."].
       *[other] hands tiene { $count } cartas, pero { $players } jugadores con { $size } suman { $total }. Pon las de cada jugador entre sus propias comillas: hands = ["...", "..."].
    }
record-hands-count =
    { $count ->
        [one] hands tiene las cartas de { $count } jugador, y son { $players }.
       *[other] hands tiene las cartas de { $count } jugadores, y son { $players }.
    }
record-stock-short =
    Esta jugada necesita { $needed ->
        [one] { $needed } carta
       *[other] { $needed } cartas
    } del mazo, pero el registro { $listed ->
        [0] no trae ninguna
       *[other] trae { $listed }
    }. Ponlas en stock = "...", empezando por la de arriba.
record-stock-left = Las cartas que no aparecen son { $cards }.

record-match-won = La partida ya está ganada, y la jugada { $typed } sobra. Quita las jugadas a partir de aquí.
record-deal-over = La mano ya terminó, y la jugada { $typed } sobra. ¿Falta antes una línea [[deal]]?
record-cannot-say = { CAPITAL($who) } no puede decir { $typed }.
record-no-such-move = { CAPITAL($who) } dice { $typed }, que no es una jugada de { $game }.
record-cannot-move = { CAPITAL($who) } no puede hacer la jugada { $typed }.
record-revokes = { CAPITAL($who) } comete renuncio con { $card }.
record-cannot-play = { CAPITAL($who) } no puede jugar { $card }.
record-out-of-turn = { CAPITAL($who) } juega { $card } fuera de turno, salvo que aquí falte una jugada: debe jugar { $due }.
record-already-played = { CAPITAL($who) } no puede jugar { $card }, que ya salió en la baza { $trick }.
record-in-no-hand = { CAPITAL($who) } no puede jugar { $card }: nadie tiene esa carta.
