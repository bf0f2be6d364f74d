sheet-title = Hoja de puntos
sheet-page-title = Hoja de puntos de { $game }
sheet-lead = Para una partida con cartas de verdad. Di qué pasó en cada mano, y la hoja hace las cuentas.
sheet-keep-score = Anotar una partida de verdad
sheet-new-sheet = Hoja nueva
sheet-loading = Cargando…
sheet-game = Juego
sheet-start = Empezar la hoja
sheet-your-sheets = Tus hojas
sheet-list-unsent =
    { $count ->
        [one] { $count } anotación por enviar
       *[other] { $count } anotaciones por enviar
    }
sheet-list-refused =
    { $count ->
        [one] { $count } anotación sin enviar: abre la hoja para arreglarlo
       *[other] { $count } anotaciones sin enviar: abre la hoja para arreglarlo
    }
sheet-forget-named = Olvidar { $game }
sheet-forget-question = ¿Olvidar esta hoja de { $game }?
sheet-forget-help = La hoja se conserva, pero para volver a cambiarla necesitarás el enlace de quien anota.
sheet-forget-help-follower = La hoja se conserva, y se puede volver a abrir con su enlace.
sheet-forget-unsent =
    { $count ->
        [one] Hay { $count } anotación sin enviar, que se perdería.
       *[other] Hay { $count } anotaciones sin enviar, que se perderían.
    }
sheet-forget-it = Olvidarla
sheet-forget-anyway = Olvidarla de todos modos
sheet-open-it = Abrirla
sheet-delete = Borrar la hoja
sheet-delete-question = ¿Borrar esta hoja de { $game }?
sheet-delete-help = Se borra para todos, y no se puede recuperar.
sheet-delete-it = Borrarla

sheet-heading = Nombres y reglas de la casa
sheet-heading-help = Tras un cambio se vuelve a sumar toda la hoja.
sheet-names = Nombres
sheet-player-number = Jugador { $number }
sheet-order-left = En orden de juego, que va hacia la izquierda.
sheet-order-right = En orden de juego, que va hacia la derecha.
sheet-partners-opposite = Los compañeros se sientan frente a frente: el 1 con el 3, y el 2 con el 4.
sheet-who-deals-first = ¿Quién reparte primero?
sheet-league-penalties = Sanciones de liga
sheet-league-penalties-help = Un renuncio, o una carta fuera de turno, cuesta puntos.
sheet-legs = Mangas
sheet-legs-help = Cuántas mangas tiene la partida.
sheet-legs-in-figures = Pon el número de mangas en cifras, entre 1 y { $most }.
sheet-house-rules = Reglas de la casa
sheet-start-from-score = Empezar con puntos ya hechos
sheet-score-in-figures = Pon los puntos iniciales de { $name } como número entero, en cifras.
sheet-same-name = Hay dos jugadores que se llaman { $name }. Añade una inicial para distinguirlos.
sheet-bad-dealer = El primero en repartir debe ser un asiento de 0 a { $last }.
sheet-bad-legs = Una partida tiene entre 1 y { $most } mangas.
sheet-no-leagues = Las mangas y las sanciones de liga son para { $games }.
sheet-partners-one-score = { $names } son compañeros, y tienen una sola puntuación.
sheet-keeps-its-game = Una hoja no puede cambiar de juego ni de número de jugadores. Empieza otra.

sheet-opening = Abriendo la hoja…
sheet-opens-with-signal = No hay señal. La hoja se abrirá cuando vuelva.
sheet-all-sheets = Todas las hojas de puntos
sheet-the-score = Los puntos
sheet-legs-won = Mangas: { $count }
sheet-leg-of = Manga { $leg } de { $legs }
sheet-deal-number = Mano { $number }
sheet-deal-of = Mano { $number } de { $length }
sheet-deals-now = Reparte { $name }
sheet-game-is = Se juega a { $target }
sheet-score-was = antes, { $score }
sheet-total-unknown = Sin total hasta que se envíe todo
sheet-total-with-unsent = Con las anotaciones por enviar
sheet-total-without-waiting = Sin las anotaciones pendientes
sheet-ended-unconfirmed = Fin de partida, cuando se envíe todo
sheet-offline = Sin señal: todo se guardará
sheet-offline-follower = Sin señal: puede no estar al día
sheet-offline-unsent =
    { $count ->
        [one] Sin señal: { $count } anotación por enviar
       *[other] Sin señal: { $count } anotaciones por enviar
    }
sheet-waiting-to-be-sent =
    { $count ->
        [one] { $count } anotación por enviar
       *[other] { $count } anotaciones por enviar
    }
sheet-last-entry = Última: { $entry }
sheet-following = Siguiendo en vivo
sheet-wins =
    { $players ->
        [one] Gana { $name }
       *[other] Ganan { $name }
    }
sheet-wins-leg =
    { $players ->
        [one] { $name } gana la manga { $leg }
       *[other] { $name } ganan la manga { $leg }
    }
sheet-wins-by-legs =
    { $players ->
        [one] Gana
       *[other] Ganan
    } { $name } por { $won ->
        [one] { $won } manga
       *[other] { $won } mangas
    } a { $lost }
sheet-finish-level = { $names } terminan iguales
sheet-draw = Empate: { $names } terminan iguales
sheet-leg-is-drawn = La manga { $leg } termina en empate
sheet-leg-unfinished = La manga { $leg } no tiene ganador, y la partida no se puede decidir. Corrige sus anotaciones, o añade lo que falta.
sheet-add-to-leg = Añadir a la manga { $leg }
sheet-entries-not-counted =
    { $count ->
        [one] Tras una corrección, { $count } anotación no se puede contar.
       *[other] Tras una corrección, { $count } anotaciones no se pueden contar.
    }
sheet-who-owes-whom = Quién debe a quién
sheet-owes = { $payer } debe a { $payee }
sheet-chips =
    { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }
sheet-all-square = Nadie debe nada.

sheet-score-a-deal = Anotar una mano
sheet-peg-for = Anotar a { $name }
sheet-undo = Deshacer
sheet-redo = Rehacer
sheet-play-again = Otra partida
sheet-rules = Reglas
sheet-count-cards = Contar
sheet-share = Enviar
sheet-share-title = Compartir esta hoja
sheet-follow-link = Enlace para seguirla en vivo
sheet-follow-link-help = Quien lo tenga puede leer la hoja, pero no cambiarla.
sheet-follow-code = El enlace para seguirla
sheet-scorer-link = El enlace de quien anota
sheet-scorer-link-help = Permite anotar desde otro teléfono.
sheet-download-csv = Descargar en CSV

sheet-deal-by-deal = Mano por mano
sheet-nothing-scored = Aún no se ha anotado nada.
sheet-not-sent-yet = Por enviar
sheet-dealt = Repartió { $name }
sheet-leg-number = Manga { $leg }
sheet-leg-won-by = Manga { $leg }: para { $name }
sheet-leg-drawn = Manga { $leg }: empate
sheet-leg-nobody-reached = Manga { $leg }: nadie ha llegado a { $target }
sheet-leg-begins = Empieza la manga { $leg }
sheet-correct-prefix = Corregir:
sheet-not-counted = No cuenta. { $reason }
sheet-entry-answers = { $title }: { $answers }
sheet-answer = { $question } { $answer }
sheet-the-rest = el resto
sheet-removing-entry = Quitar una anotación
sheet-entry = Anotación
sheet-share-of = { $name } { $number }
sheet-shares = { $shares }

sheet-save = Guardar
sheet-saving = Guardando…
sheet-save-anyway = Guardar de todos modos
sheet-same-as-last = Es igual que la última anotación, que ya está guardada. ¿Contarla dos veces?
sheet-not-saved = No se guardó. { $reason }
sheet-leave-one-blank = { $total } en total. Deja uno en blanco y se le pondrá el resto.
sheet-from-to = Entre { $least } y { $most }.
sheet-type-the-cards = Escribe las cartas
sheet-correct-entry = Corregir una anotación
sheet-correct-title = Corregir: { $title }
sheet-change-to = Cambiar por: { $title }
sheet-insert-before = Insertar antes: { $title }
sheet-insert-before-entry = Insertar antes de «{ $entry }»
sheet-remove-entry = Quitar esta anotación
sheet-tap-again = Toca otra vez para quitarla
sheet-form-deal = Mano
sheet-form-end-deal = Terminar la mano
sheet-form-peg = Anotar
sheet-form-next-leg = Siguiente manga
sheet-next-leg-dealer-help = Si no eliges a nadie, reparte a quien le toca.
sheet-points-scored = Puntos anotados
sheet-who-pegs = ¿Quién anota?
sheet-for-what = ¿Por qué?
sheet-pegged-to = { $counter } para { $name }
sheet-already-pegged =
    { $count ->
        [1] { $counter } ya se anotó en esta mano.
       *[other] { $counter } ya se anotó { $count } veces en esta mano.
    }

sheet-question-needs-answer = { $question } Falta la respuesta.
sheet-answer-must-be-one-of = { $question } Debe ser { $values }, no { $given }.
sheet-needs-answer = { $label }: falta la respuesta.
sheet-must-be-one-of = { $label }: debe ser { $values }, no { $given }.
sheet-must-be-list = { $label }: debe ser una lista de { $most } como máximo.
sheet-must-be-between = { $label }: debe estar entre { NUMBER($least, useGrouping: "always") } y { NUMBER($most, useGrouping: "always") }, no { $given }.
sheet-must-be-numbers = { $label }: debe ser una lista de { $count } números.
sheet-must-be-cards = { $label }: debe ser una lista de cartas.
sheet-no-number-for = { $label }: falta el número de { $names }.
sheet-only-one-blank = Solo se puede dejar uno en blanco.
sheet-too-many =
    { $count ->
        [one] { $label }: suman { $given }, y una mano tiene { $total }. Sobra { $count }.
       *[other] { $label }: suman { $given }, y una mano tiene { $total }. Sobran { $count }.
    }
sheet-too-few =
    { $count ->
        [one] { $label }: suman { $given }, y una mano tiene { $total }. Falta { $count }.
       *[other] { $label }: suman { $given }, y una mano tiene { $total }. Faltan { $count }.
    }
sheet-no-such-field = El formulario { $form } no tiene el campo { $field }.
sheet-no-such-form = Esta hoja no tiene el formulario { $form }.
sheet-match-already-won = La partida ya está ganada.
sheet-leg-already-won = La manga ya está ganada.
sheet-already-drawn = Ya se jugó la última mano, y hubo empate.
sheet-all-legs-played = Ya se jugaron todas las mangas ({ $legs }).
sheet-leg-not-won = Aún nadie ha ganado la manga { $leg }.
sheet-ends-its-deal = Esa anotación cierra su mano, que se juntaría con la siguiente. Mejor cámbiala.
sheet-entry-removed = La anotación a la que se refiere se quitó.
sheet-overtaken = Otra persona cambió la hoja desde que se empezó esta anotación.
sheet-too-many-edits = Una hoja admite { NUMBER($most, useGrouping: "always") } cambios. Empieza otra con estos puntos.
sheet-too-many-entries = En una hoja caben { NUMBER($most, useGrouping: "always") } anotaciones. Empieza otra con estos puntos.
sheet-entry-too-long = Una anotación puede tener como máximo { NUMBER($most, useGrouping: "always") } caracteres.
sheet-later-format = Esta hoja tiene el formato { $format }, y esta versión lee hasta el { $most }.

sheet-not-accepted = No se aceptó una anotación
sheet-later-entries-wait =
    { $count ->
        [one] Hay { $count } anotación posterior guardada, a la espera de esta.
       *[other] Hay { $count } anotaciones posteriores guardadas, a la espera de esta.
    }
sheet-correct-it = Corregirla
sheet-try-again = Reintentar
sheet-discard-it = Descartarla
sheet-discard-all =
    { $count ->
        [2] Descartar las dos
       *[other] Descartar las { $count }
    }
sheet-discard-question =
    { $count ->
        [one] ¿Descartar esta anotación?
       *[other] ¿Descartar estas { $count } anotaciones?
    }
sheet-discard-them = Descartarlas
sheet-and-more = y { $count } más
sheet-start-leg-anyway = Empezar de todos modos la siguiente manga
sheet-start-leg-with-it = Empezar con ella la siguiente manga
sheet-overtaken-title = ¿Esto ya se anotó?
sheet-overtaken-theirs = Otra persona acaba de anotar:
sheet-overtaken-yours = La tuya aún no cuenta: { $entry }
sheet-discard-mine = Descartar la mía
sheet-add-mine-too = Añadir también la mía

sheet-csv-leg = Manga
sheet-csv-deal = Mano
sheet-csv-dealer = Reparte
sheet-csv-note = Nota
sheet-csv-change = Variación de { $name }
sheet-csv-score = Puntos de { $name }
sheet-csv-dealt-by = Reparte { $name }
sheet-csv-entry = { $title }: { $text }
sheet-csv-not-counted = No cuenta: { $reason }
sheet-csv-won-by = Victoria de { $names }
sheet-csv-draw = Empate
