daily-way-in = Las manos de hoy
daily-title = Las manos de hoy: { $title }
daily-about = Hoy todos reciben las mismas { $count } manos, contra los mismos robots. No hay consejos ni se deshacen jugadas. A medianoche (UTC) llegan otras.
daily-play = Jugar las manos de hoy
daily-carry-on = Seguir con las manos de hoy
daily-finish-earlier = Terminar las manos del { $day }
daily-to-today = Ir a las manos de hoy
daily-see-result = Ver cómo te fue
daily-deal = Mano
daily-you = Tú
daily-bot = El robot fuerte en tu lugar
daily-total = Total
daily-others = los demás { $change }
daily-bot-playing = El robot fuerte está jugando tus cartas…
daily-ahead = Lo hiciste mejor que el robot fuerte.
daily-level = Lo hiciste tan bien como el robot fuerte.
daily-behind = Esta vez el robot fuerte lo hizo mejor.
daily-how-compared = Cuentan tus puntos menos los de los demás.
daily-streak =
    { $count ->
        [one] Racha: { $count } día
       *[other] Racha: { $count } días seguidos
    }
daily-share = Compartir el resultado
daily-share-heading = Eldest, { $title }, { $day }
daily-share-marks = Contra el robot fuerte: { $marks }
daily-not-a-day = Un día se escribe como 2026-12-25, y no puede ser futuro.
daily-not-daily = Esa mesa no es de las manos del día.
daily-no-take-back = Aquí no se deshacen jugadas, para que todos jueguen en las mismas condiciones.
