cli-no-such-language = El idioma debe ser { $codes }, no { $typed }.
cli-option-form = Una opción se escribe CLAVE=VALOR, como { $example }, no { $typed }.
cli-in-file = { $file }: { $reason }
cli-warning = aviso: { $warning }

cli-game = Juego
cli-players = Jugadores
cli-about = Descripción
cli-learn-one = Aprende uno con `eldest rules JUEGO` y juégalo con `eldest play JUEGO`.

cli-total = Total
cli-other-side = Los contrarios

cli-you = Tú
cli-bot-names = Ana Beto Carla Dani Eva Fran Gema Hugo Inés Juan Lola Manu Nora Óscar Paz
cli-seat = Asiento { $seat }
cli-seats = Asientos { $seats }
cli-labelled = { $label }: { $value }
cli-score = Puntos
cli-nobody-scores = Nadie anota.
cli-drawn = La partida termina en empate.

cli-dealt-by = Mano { $deal }, reparte { $name }
cli-unfinished = La mano { $deal }, que repartió { $name }, está sin terminar.
cli-next-move = La jugada { $move } le toca a { $name }.
cli-all-legal = Todas las jugadas son válidas.
cli-not-over = La partida no ha terminado.

cli-no-such-deal = No hay mano { $deal } que repasar. Manos con jugadas en el registro: { $deals }.
cli-nothing-to-review = Aún no se ha tomado ninguna decisión: no hay nada que repasar.
cli-hands = manos
cli-deal = Mano { $deal }
cli-move = Jugada
cli-player = Jugador
cli-played = Jugó
cli-strong-bot = Robot fuerte
cli-cost = Costo
cli-the-same = lo mismo
cli-cost-and-error = { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) } ± { NUMBER($error, minimumFractionDigits: 1, maximumFractionDigits: 1) }
cli-mistake = error
cli-too-close = muy igualado
cli-mistakes =
    { $mistakes ->
        [0] { $name }: ningún error; decisiones: { $choices }
       *[other] { $name }: errores en { $mistakes } de { $choices } decisiones, que cuestan { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) } puntos
    }
cli-cost-explained = El costo es en puntos frente a los contrarios, ± un error estándar.

cli-another-game = { $file } es una partida de { $game }. Para reanudarla, no pongas el nombre del juego.
cli-no-such-seat = Tu asiento debe ir de 0 a { $last }, no { $seat }.
cli-order = El orden de juego es { $names }.
cli-partner = Haces pareja con { $names }.
cli-type-help = Escribe ayuda para ver las órdenes.
cli-deal-of =
    { $deals ->
        [0] Mano { $deal }
       *[other] Mano { $deal } de { $deals }
    }
cli-deal-over = Terminó la mano { $deal }.
cli-press-enter = Presiona Intro para la siguiente mano.
cli-bot-failed = El robot del asiento { $seat } tuvo un error. { $error }
cli-suggests = El robot fuerte propone { $move }
cli-nothing-to-undo = No has hecho ninguna jugada que deshacer.
cli-taken-back = Deshaces { $move }
cli-not-saved = No se pudo guardar la partida. Este es su registro:
cli-record-is-in = El registro está en { $file }
cli-to-go-on = Guardada. Para seguir: eldest play --resume { $file }
cli-saved-in = Guardada en { $file }
cli-cannot-save = No se puede guardar en { $file }: { $reason }.
cli-try-save = Prueba `guardar ARCHIVO`.
cli-backed-up = Lo que había en { $file } se conserva en { $backup }.

cli-your-turn = Te toca:
cli-your-turn-to = Te toca { $task }:
cli-not-your-turn = No te toca.
cli-enter = (Intro)
cli-any-card = cualquier carta
cli-with-signals = { $cards }, sin seña o con { $signals }
cli-or = o
cli-range = de { $least } a { $most }
cli-type-a-move = Escribe una jugada, o ayuda.
cli-turn-over = Tu turno termina antes de { $typed }, así que no se hizo nada.
cli-help =
    Escribe una jugada: una carta (1O, as de oros, diez de corazones) o palabras (apuesto 8, triunfo copas).
    Puedes descartar o mostrar varias cartas en una línea: descarto 4c 2c 3s.
    Si solo hay una jugada válida, se hace con Intro.

cli-command-help = ayuda
cli-command-moves = jugadas
    .does = muestra las jugadas válidas
cli-command-look = mesa, puntos, cartas
    .does = vuelve a mostrar la mesa
cli-command-history = historial
    .does = muestra cómo va esta mano
cli-command-hint = consejo
    .does = pregunta qué haría el robot fuerte
cli-command-undo = deshacer
    .does = deshace tu última jugada
cli-command-rules = reglas
    .does = muestra las reglas
cli-command-save = guardar
    .does = elige el archivo (cada jugada se guarda de todos modos)
cli-command-quit = salir
    .does = sale; también con Ctrl-C y Ctrl-D
cli-file = ARCHIVO

cli-to-target = (a { $target })
cli-bid = Apuesta
cli-bid-of =
    { $bid ->
        [all] { $name }, todas
       *[other] { $name }, { $bid }
    }
cli-bid-for-stake = { $name }, { $points } puntos, se juega { $stake }
cli-all-bids = Apuestas
cli-stakes = En juego
cli-carried = Pendientes
cli-folded = Retirados
cli-trumps = Triunfo
cli-none = ninguno
cli-turn-up = Muestra
cli-widow = Viuda
cli-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
cli-taken = Ganado
cli-tricks =
    { $count ->
        [one] { $count } baza
       *[other] { $count } bazas
    }
cli-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
cli-for-game = { $count } para el juego
cli-trick = Baza
cli-in-trick =
    { $winning ->
        [true] { $name } { $card } (gana)
       *[false] { $name } { $card }
    }
cli-discard = Descarte
cli-down-to = de { $held } cartas a { $keep }
cli-hand = Cartas

cli-turned-up = Se destapa { $card }
cli-scores = { $who } { $points }: { $item }
cli-deals =
    { $person ->
        [you] Repartes tú
       *[one] Reparte { $who }
    }
cli-wins =
    { $person ->
        [you] Ganas tú.
        [yours] Gana tu equipo.
        [one] Gana { $who }.
       *[other] Ganan { $who }.
    }
cli-wins-match =
    { $person ->
        [you] Ganas la partida.
        [yours] Tu equipo gana la partida.
        [one] { $who } gana la partida.
       *[other] { $who } ganan la partida.
    }
cli-plays =
    { $person ->
        [you] Juegas { $move }
       *[other] { $who } juega { $move }
    }
cli-bids =
    { $person ->
        [you] Apuestas { $move }
       *[other] { $who } apuesta { $move }
    }
cli-passes =
    { $person ->
        [you] Pasas
       *[other] { $who } pasa
    }
cli-shows =
    { $person ->
        [you] Muestras { $move }
       *[other] { $who } muestra { $move }
    }
cli-discards =
    { $person ->
        [you] Descartas { $move }
       *[other] { $who } descarta { $move }
    }
cli-discards-unseen =
    { $person ->
        [you] Descartas
       *[other] { $who } descarta
    } { $count ->
        [one] una carta
       *[other] { $count } cartas
    } { $seen ->
        [0] boca abajo
       *[other] boca abajo, y { $move }
    }
cli-draws =
    { $person ->
        [you] Robas { $move }
       *[other] { $who } roba { $move }
    }
cli-keeps =
    { $person ->
        [you] Te quedas con tus cartas
       *[other] { $who } se queda con sus cartas
    }
cli-is-done =
    { $person ->
        [you] Terminas
       *[other] { $who } termina
    }
cli-declares =
    { $person ->
        [you] Declaras
       *[other] { $who } declara
    }
cli-doubles =
    { $person ->
        [you] Doblas
       *[other] { $who } dobla
    }
cli-folds =
    { $person ->
        [you] Te retiras
       *[other] { $who } se retira
    }
cli-says =
    { $person ->
        [you] Dices «{ $move }»
       *[other] { $who } dice «{ $move }»
    }
cli-names-trumps =
    { $person ->
        [you] Cantas { $suit }
       *[other] { $who } canta { $suit }
    }
cli-names-no-trumps =
    { $person ->
        [you] Cantas sin triunfo
       *[other] { $who } canta sin triunfo
    }
cli-gets =
    { $person ->
        [you] Recibes { $move }
       *[other] { $who } recibe { $move }
    }
cli-takes-trick =
    { $person ->
        [you] Ganas la baza
       *[other] { $who } gana la baza
    }
cli-gets-unseen =
    { $person ->
        [you] Recibes
       *[other] { $who } recibe
    } { $count ->
        [one] una carta
       *[other] { $count } cartas
    }
cli-holds =
    { $person ->
        [you] Respondes:
       *[other] { $who } responde:
    } { $count ->
        [0] ninguna
       *[other] { $count }
    }
