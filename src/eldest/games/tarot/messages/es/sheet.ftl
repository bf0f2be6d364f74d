tarot-sheet-counts = Cuenta de cada montón
tarot-sheet-counts-help = De tres en tres; el de quien reparte, con los descartes.
tarot-sheet-dealer-counts = Repartió { $name }, y sus tres descartes cuentan al menos 1.
tarot-count-scarto-prompt = El montón de un jugador; el de quien reparte incluye los descartes.
tarot-count-size-with-fool =
    { $count ->
        [one] Un montón con el Loco no puede tener { $count } carta: va de tres en tres, y el Loco pone una carta de más o deja una de menos.
       *[other] Un montón con el Loco no puede tener { $count } cartas: va de tres en tres, y el Loco pone una carta de más o deja una de menos.
    }
tarot-count-size-without-fool =
    { $count ->
        [one] Un montón sin el Loco no puede tener { $count } carta: va de tres en tres, y el Loco pone una carta de más o deja una de menos.
       *[other] Un montón sin el Loco no puede tener { $count } cartas: va de tres en tres, y el Loco pone una carta de más o deja una de menos.
    }
tarot-count-scores = { $count }: se anota { $points }.

tarot-sheet-enter-by = Anotar
tarot-sheet-by-cards = Las cartas
tarot-sheet-by-points = Los puntos
tarot-sheet-declaration = Declaración
tarot-sheet-declaration-help = Puntúa en el acto, y puede ganar la partida.
tarot-sheet-who-declares = ¿Quién declara?
tarot-sheet-cards-shown = Las cartas mostradas
tarot-sheet-points-declared = Puntos declarados
tarot-sheet-declared-item = Declarado
tarot-sheet-declared = { $name } declaró { $points }
tarot-sheet-already-declared = { $name } ya declaró en esta mano. Cambia esa anotación.
tarot-sheet-too-many-shown = Son { $count } cartas, y un jugador tiene { $size }.
tarot-sheet-no-combination = Estas cartas no forman cricca ni escalera.
tarot-sheet-already-shown = Otro jugador ya mostró { $card_the }.
tarot-sheet-who-won-last = ¿Quién ganó la última baza?
tarot-sheet-whose-pile = ¿De quién es el montón?
tarot-sheet-whose-pile-help = Con el más pequeño se acaba antes: el otro es el resto de la baraja.
tarot-sheet-pile = El montón
tarot-sheet-pile-help = Con los descartes de quien reparte. Está vacío si la pareja no ganó ninguna baza.
tarot-sheet-pile-empty = El montón no tiene cartas. ¿Esa pareja no ganó ni una baza? Entonces los otros se anotarían toda la baraja.
tarot-sheet-combinations = Combinaciones
tarot-sheet-the-count = La cuenta: { $shares }
tarot-sheet-must-have-a-trick = { $name } deben haber ganado una baza, que son 2 puntos de cartas o más.
tarot-sheet-pile-size =
    { $count ->
        [one] El montón de { $name } no puede tener { $count } carta.
       *[other] El montón de { $name } no puede tener { $count } cartas.
    }
tarot-sheet-pile-with-discards = Repartió { $dealer }, así que tiene los dos descartes y cuatro cartas por baza; una más si conservó el Matto de una baza perdida, o una menos si lo hicieron los otros.
tarot-sheet-pile-without-discards = Repartió { $dealer }, así que no tiene descartes, y tiene cuatro cartas por baza; una más si conservó el Matto de una baza perdida, o una menos si lo hicieron los otros.
tarot-sheet-no-trick-no-last = { $name } no ganaron ninguna baza, así que tampoco la última.
tarot-count-ottocento-prompt = El montón más pequeño da los puntos de las dos parejas.
tarot-count-hand-size = Un jugador tiene { $size } cartas, no { $count }.
tarot-count-no-trick = Una pareja que no ganó ninguna baza no tiene montón, y no puede tener la última baza.

tarot-declare-not-now = Solo puedes declarar en la primera baza, justo antes de jugar.
tarot-declare-not-held = No tienes { $cards }.
tarot-declare-idle = Aún fuera de toda combinación: { $cards }.
