panguingue-game = El gran rummy del Oeste americano: hasta dieciséis jugadores, ocho barajas y combinaciones que cobran.
panguingue-game-title = Panguingue
panguingue-game-place = La costa oeste de Estados Unidos, en casas y salas de juego.
panguingue-option-deals = Cuántas manos dura la partida.
panguingue-option-deals-title = Manos
panguingue-option-packs = Cuántas barajas de 40 cartas se mezclan.
panguingue-option-packs-title = Barajas
panguingue-option-forcing = Puedes obligar al siguiente jugador a tomar un descarte que ligue con una combinación suya.
panguingue-option-forcing-title = Obligar
panguingue-option-keep-draw = La carta del mazo se roba sin mostrarla, y luego se puede descartar cualquiera.
panguingue-option-keep-draw-title = Quedarse la robada
panguingue-option-card-room = Solo se puede tomar la primera carta destapada o una del mazo recién rechazada, y para bajar siempre hay que usar la carta robada o tomada.
panguingue-option-card-room-title = Sala de juego
panguingue-option-pips = La baraja tiene 8, 9 y 10 en lugar de jota, reina y rey.
panguingue-option-pips-title = Números por figuras
panguingue-preset-standard = Habitual
panguingue-preset-card-room = Sala de juego
panguingue-preset-keep-the-draw = Quedarse la robada
panguingue-card-room-shows-draws = Las opciones card_room y keep_draw no pueden ir juntas: en la sala de juego se muestra todo lo que se roba.

panguingue-task-stay = seguir o dejar la mano
panguingue-task-draw = robar o tomar el descarte
panguingue-task-meld = bajar o descartar
panguingue-task-meld-taken = bajar la carta tomada
panguingue-task-force = obligar al siguiente a tomar el descarte, o pasar
panguingue-expect-discard = Te toca descartar { $cards }.
panguingue-expect-meld = Te toca bajar, por ejemplo con { $example }.
panguingue-expect-meld-or-discard = Te toca bajar, por ejemplo con { $example }, o descartar { $cards }.
panguingue-meld-once = Solo puedes bajar una vez por turno.
panguingue-forced = Te obligaron: debes tomar y bajar { $card_the }.
panguingue-draw-first = El turno empieza con una carta: roba del mazo, o toma el descarte para bajarlo.
panguingue-cannot-take = Solo puedes tomar { $card_the } para bajar enseguida, y no puedes. Roba.
panguingue-dead-discard = { CAPITAL($card_the) } viene de las cartas de un jugador, y en la sala de juego ese descarte está muerto. Roba.
panguingue-meld-the-taken = Tomaste { $card_the }, y debes bajar esa carta antes de descartar.
panguingue-discard-the-drawn = Robaste { $card_the } y no bajaste esa carta: debes descartarla.
panguingue-not-held = No tienes { $card_the }.

panguingue-too-few-copies =
    { $owned ->
        [0] No tienes { $card_the }, ni en la mano ni en tu tendido.
       *[other] Entre la mano y tu tendido, solo tienes { $card_the } × { $owned }.
    }
panguingue-table-must-stay = Al bajar se indica todo tu tendido, y todas sus cartas deben quedarse: { $melds }.
panguingue-add-a-card = Debes añadir al menos una carta a tu tendido.
panguingue-use-the-taken = Debes usar la carta que tomaste: { $card_the }.
panguingue-use-the-drawn = Debes usar la carta que robaste: { $card_the }.
panguingue-keep-the-group = Un grupo de un solo palo no admite otro: debes mantener un grupo solo con { $card }.
panguingue-name-your-table = Escribe las cartas de todo tu tendido, con / entre las combinaciones: meld 3S 3H 3D / 4C 5C 6C.
panguingue-table-too-big = Un tendido tiene como máximo once cartas, no { $size }.
panguingue-not-a-meld = { $cards } no es una combinación.
panguingue-meld-too-small = Una combinación necesita al menos tres cartas.
panguingue-meld-too-big = Un tendido tiene como máximo once cartas.
panguingue-bad-group = Un grupo debe ser todo de un palo o tener al menos tres; solo los de ases y de { $rank_plural } pueden tener dos.
panguingue-index = { $rank_index }
panguingue-bad-sequence = Una escalera sigue el orden { $order }, sin huecos ni repeticiones y sin dar la vuelta.
panguingue-group-or-sequence = Una combinación es un grupo del mismo valor, o una escalera de un palo.
panguingue-sequence = Escalera { $suit_of }, { $low }–{ $high }
panguingue-group = Grupo { $suit_of }
panguingue-valle-group = Grupo «valle» { $suit_of }
panguingue-mixed-group = Grupo de varios palos
panguingue-mixed-valle-group = Grupo «valle» de varios palos

panguingue-dropped = Se retiró y pagó al bote
panguingue-conditions = Premios
panguingue-paid-for-conditions = Pagado por premios
panguingue-going-out = Por cerrar
panguingue-paid-the-winner = Pagado al ganador
panguingue-conditions-again = Premios, otra vez
panguingue-paid-again = Pagado otra vez por los premios del ganador
panguingue-tops-returned = Se devuelve el bote: se acabó el mazo
panguingue-the-tops = El bote
panguingue-from-each = { $what }: { $chips } de cada uno de { $players } jugadores
