review-open = Repasar
review-open-deal = Repasar la mano { $deal }
review-title = Repaso de la mano { $deal }
review-own-before = Jugada anterior de este jugador
review-back = Atrás
review-forward = Adelante
review-own-next = Jugada siguiente de este jugador
review-place = { $at } de { $last }
review-slider = Jugada
review-slider-at = Jugada { $at } de { $last }
review-as-dealt = Las cartas repartidas
review-made = { $name }: { $move }
review-again = Volver a jugar estas cartas
review-from-start = desde el principio
review-from-before = desde antes de esta jugada
review-from-here = desde aquí
review-ends-at = La mano termina en { $change }.
review-step-through = Avanza jugada a jugada, o desliza por el gráfico.
review-not-judged = Esta jugada aún no se ha evaluado.
review-trick-yours = La baza es tuya.
review-trick-theirs = La baza es para { $name }.
review-only-move = La única jugada posible.
review-better =
    { $cost ->
        [one] Mejor: { $best } (cerca de { $cost } punto).
       *[other] Mejor: { $best } (unos { $cost } puntos).
    }
review-nothing-better = El robot no encuentra nada mejor.
review-too-close = Casi igual de bueno que: { $best }.
review-judging = Evaluando las jugadas: { $done } de { $count }…
review-legend-you = Los puntos que podías esperar
review-legend = Los puntos que podía esperar { $name }
review-costliest = Las decisiones más caras
review-go-on = Seguir evaluando
review-none =
    { $count ->
        [one] Ningún error claro en { $count } decisión.
       *[other] Ningún error claro en { $count } decisiones.
    }
review-finding = Jugada { $number }: { $played }
review-cost =
    { $cost ->
        [one] { $cost } punto
       *[other] { $cost } puntos
    }
review-whose = Jugador
review-how-judged = Cada jugada se evalúa por lo que podía ver quien la hizo, no por las cartas destapadas. El costo es en puntos frente a los contrarios.

review-all-hands = Las cartas de todos
review-dropped = se retiró
review-score = puntos: { $score }
review-bid-and-won = hace { $won } de { $bid }
review-tricks =
    { $count ->
        [one] { $count } baza
       *[other] { $count } bazas
    }
review-dealer = reparte
review-led = sale
review-winning = gana
review-led-winning = sale, gana
review-meld = Bajar
review-discard = Descarte: { $card }
review-no-discard = Sin descarte
review-to-use = Por usar: { $card }

review-luck-title = ¿Suerte o juego?
review-luck-swing = Tras la primera jugada cabía esperar más o menos { $expected }. La mano terminó en { $change }.
review-luck-sound = Se jugó bien.
review-luck-bad = Sin ningún error claro, fue mala suerte y no mal juego.
review-luck-kind = Las cartas ayudaron: en promedio, los errores costarían más o menos { $cost }.
review-luck-both = Los errores explican más o menos { $cost }. El resto fue mala suerte.
review-luck-play = Fue más el juego que la suerte: los errores costaron más o menos { $cost }.

review-why = ¿Por qué?
review-why-title = Por qué es mejor otra jugada
review-working = Probando las dos jugadas…
review-against = { $played } frente a la jugada mejor, { $best }
review-no-reason = No es cosa de una sola carta ni de una baza: sencillamente, la jugada mejor hace más puntos a la larga.
review-whereabouts = Dónde debían de estar las cartas de puntos
review-holder = { $name } tiene { $card }: { $percent } de cada 100
review-layout = Un reparto probable, jugado de las dos maneras
review-layout-help = No son las cartas reales, sino una forma en que podían estar, según lo que había visto el jugador. El resto lo juegan los robots.
review-line-ends = Termina en { $change }
