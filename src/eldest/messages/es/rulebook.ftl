rulebook-title = Reglas
rulebook-learn = Aprende un juego
rulebook-welcome = Cada página se lee en unos diez minutos, y no hace falta haber jugado nunca.
rulebook-all-games = Ver todos los juegos
rulebook-how-to-play = { $game }: cómo se juega
rulebook-play = Jugar: { $game }
rulebook-print = Imprimir el resumen
rulebook-contents = Índice
rulebook-in-english = Estas reglas aún no están traducidas al español, así que están en inglés.

rulebook-highest-first = { $caption } (de mayor a menor)

rulebook-option = Regla de la casa
rulebook-what-it-does = Qué hace
rulebook-usually = Lo habitual
rulebook-typed-as = Se escribe
rulebook-choose-from = Elige { $choices }.
rulebook-from-to = Entre { $least } y { $most }.
rulebook-preset = Modalidad
rulebook-what-it-sets = Qué establece
rulebook-setting = { $option }: { $value }
rulebook-at-this-table = Reglas de la casa en esta mesa
rulebook-these-hold = Si la página dice otra cosa, mandan estas. Se explican en *Reglas de la casa*.
rulebook-rule-applies = Se aplica esta regla: «{ $rule }»
rulebook-rule-does-not-apply = Esta regla **no** se aplica: «{ $rule }»
rulebook-changed = { $option }: **{ $value }**, en lugar de { $usual }.

rulebook-player =
    { $seat ->
        [0] Ana
        [1] Benito
        [2] Carmen
        [3] Diego
        [4] Elena
       *[5] Felipe
    }
rulebook-partners = { $names } son pareja.
rulebook-trumps = El triunfo es { $suit }.
rulebook-turned-up = Se destapó { $card_the }, así que el triunfo es { $suit }.
rulebook-no-trumps = No hay triunfo.
rulebook-leads = { $name } sale con { $card_the }.
rulebook-follows = { $name } asiste con { $card_the }.
rulebook-plays-and-keeps = { $name } juega { $card_the }, y conserva la carta.
rulebook-chooses-to-trump = { $name } podría asistir, pero prefiere fallar con { $card_the }.
rulebook-trumps-with = { $name } no tiene { $suit }, y falla con { $card_the }.
rulebook-throws = { $name } no tiene { $suit }, y tira { $card_the }.
rulebook-the-trick = La baza, en orden de juego
rulebook-takes =
    { $name } jugó { $by_trump ->
        [true] el triunfo más alto
       *[false] la carta más alta del palo de salida
    }, y se lleva la { $count ->
        [0] baza.
       *[other] baza, con { $counters }.
    }
rulebook-counter = { $card_the } (vale { $worth })

rulebook-how-scored = Así se contó toda esa mano, con las reglas habituales.
rulebook-only-working = Las cuentas son solo los pasos del cálculo.
rulebook-who-and-what = Quién, y por qué
rulebook-count = Cuenta
rulebook-score = Puntos
rulebook-item-times = { $item } ({ $times } veces)
rulebook-item-cards = { $item }: { $cards }
