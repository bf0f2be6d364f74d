tarot-table-card-order = Orden
tarot-table-order-title = Las cartas, de mayor a menor
tarot-table-order-long = Espadas y bastos
tarot-table-order-round = Las copas y los oros van al revés
tarot-table-order-round-help = Por debajo de la sota, gana el número menor. { $knight } es el caballo.
tarot-table-order-piedmontese = El Ángel, 20, mata al Mundo, 21.
tarot-table-order-bolognese = Por tradición solo llevan número del 5 al 16. De los cuatro moros, gana el último que se juega.
tarot-table-order-fool = { CAPITAL($card_the) }
tarot-table-order-fool-help = No es triunfo. Juégalo cuando quieras: nunca gana la baza, pero te lo quedas.

tarot-table-threes = Las cartas se cuentan de tres en tres: lo que valen, menos 2. El Loco se cuenta aparte.
tarot-table-declared = Declarado
tarot-table-won-in-tricks = Ganado en bazas
tarot-table-wild = comodín
tarot-table-wild-for = por { $card }

tarot-table-declare-raised = ¿Declaras las cartas levantadas?
tarot-table-declare-help = Puntúa en el acto, pero los demás ven tus cartas.
tarot-table-counting = Contando…
tarot-table-nothing = Nada
tarot-table-my-best = Lo mejor
tarot-table-declare = Declarar
tarot-table-declare-points = Declarar { $points }
tarot-table-said-declare = Declaro { $points }
tarot-table-show = Mostrar { $cards }
tarot-table-declarations = Declaraciones
tarot-table-has-shown = { $name } mostró { $cards }
tarot-table-declared-by =
    { $who ->
        [you] Declaraste { $points }
       *[one] { $name } declaró { $points }
    }
tarot-table-shown-by =
    { $who ->
        [you] Mostraste
       *[one] { $name } mostró
    }
tarot-table-played = jugada

tarot-table-busso = Busso
tarot-table-busso-says = voy fuerte
tarot-table-busso-said = Busso: voy fuerte en { $suit }
tarot-table-volo = Volo
tarot-table-volo-says = es la última
tarot-table-volo-said = Volo: no tengo más { $suit }
tarot-table-volo-needs = Volo solo va con tu última carta de un palo.
tarot-table-striscio = Striscio
tarot-table-striscio-says = tengo más
tarot-table-striscio-said = Striscio: tengo más { $suit }
tarot-table-striscio-needs = Striscio solo va con una carta que no sea tu última del palo.
tarot-table-signal-where = Solo se puede hacer una seña con un triunfo, o con un palo cuyo rey ya salió.
tarot-table-lead-or-signal = Sales tú, con una seña si quieres
tarot-table-lead-with = Sales tú, con { $signal }

tarot-table-combinations = Combinaciones
tarot-table-so-far =
    { $points ->
        [0] { $name }: nada por ahora
       *[other] { $name }: { $points } por ahora
    }
tarot-table-won = ganada
tarot-table-held = la tienes tú
tarot-table-not-won = por ganar
tarot-table-still-open = Aún posibles
tarot-table-out-of-reach = Ya imposibles
tarot-table-up-to = hasta { $most }
tarot-table-prospects-help = Según las cartas que has visto. Las declaraciones ya se anotaron.
tarot-table-deal-ending = La mano termina: ahora viene la cuenta.
