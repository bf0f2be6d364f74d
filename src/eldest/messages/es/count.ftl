count-title = Contador
count-game = Juego
count-loading = Cargando…
count-no-cards = Aún no hay cartas
count-choose-trumps = Elige primero el triunfo.
count-counting = Contando…
count-retrying = Aún no hay respuesta. Reintentando…
count-total = Total
count-this-pile = Este montón
count-other-side = Contrarios
count-the-other-side = Los contrarios
count-working = Detalle
count-the-working = Detalle de la cuenta
count-working-empty = Aquí aparecerá cada parte de la cuenta.
count-not-whole = El montón aún no está completo.
count-trumps = Triunfo
count-players = Jugadores
count-last-trick = Ganó la última baza
count-these-are = Estas cartas son
count-a-pile = El montón de un equipo
count-a-declaration = Una declaración
count-pips = 8, 9 y 10 en lugar de J, Q y K
count-side-won = Las cartas que ganó un equipo.

count-typed-cards = Las cartas, por escrito
count-type-cards = Toca las cartas o escríbelas
count-type-melds = Tócalas o escribe: { $example }
count-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
count-card-times = { $name }, hay { $count }
count-next-meld = Otra más
count-undo = Deshacer
count-clear = Vaciar
count-suit-title = { CAPITAL($suit) }

count-too-long = Una lista de cartas puede tener como máximo { NUMBER($most, useGrouping: "always") } caracteres.
count-too-many-copies = { $card } aparece { $count } veces, y la baraja solo tiene { $most }.
count-not-whole-tricks = Una baza tiene { $players } cartas, así que un montón no puede tener { $count }.
count-pile-too-big = En una mano solo se juegan { $most } cartas, así que un montón no puede tener { $count }.
count-no-counter = { $game } no tiene montón que contar: usa una hoja de puntos. El contador sirve para { $games }.
count-no-declarations = { $game } no tiene declaraciones.
count-no-last-trick = { $game } no da puntos por la última baza.
count-declaration-last-trick = Se declara antes de jugar: una declaración no puede tener la última baza.
count-needs-trumps = En { $game } la cuenta depende del triunfo: indícalo, por ejemplo con --trump H.
count-bad-trumps = El triunfo debe ser { $suits }, no { $given }.
count-suit-choice = { $letter } ({ $suit })
