event-name-empty = Cada pareja necesita un nombre.
event-name-long = El nombre «{ $name }» es demasiado largo: el máximo es de { $most } caracteres.
event-name-twice = Hay dos parejas que se llaman { $name }. Añade un apellido o un número para distinguirlas.
event-too-many-entrants = Un torneo puede tener hasta { $most } parejas.
event-too-few-entrants = Este sistema necesita al menos { $least } parejas.
event-too-many-groups = Con { $entrants } parejas, el número de grupos no puede pasar de { $most }.
event-bad-advance = De cada grupo deben clasificarse entre { $least } y { $most }.
event-too-many-matches = Serían { $matches } partidas, y un torneo puede tener hasta { $most }. Usa grupos o el sistema suizo.
event-not-two-sides = Los torneos son para juegos de dos equipos, y esta partida de { $game } tiene { $sides }.
event-bad-title = El torneo necesita un título, de { $most } caracteres como máximo.
event-bad-date = «{ $date }» no es una fecha. Escríbela así: 2027-03-21.
event-too-many-rounds = Con { $entrants } parejas, el número de rondas no puede pasar de { $most }, o algunas se enfrentarían dos veces.
event-bad-rounds = El número de rondas debe estar entre 1 y { $most }.
event-newer-format = Este torneo se creó con un Eldest más nuevo.
event-no-such-entrant = Esa pareja no existe.
event-no-such-round = La ronda { $round } no está emparejada.
event-no-such-table = La ronda { $round } no tiene mesa { $table }.
event-results-missing =
    { $count ->
        [one] En la ronda { $round } aún falta el resultado de la mesa { $tables }.
       *[other] En la ronda { $round } aún faltan los resultados de las mesas { $tables }.
    }
event-many-results-missing = En la ronda { $round } aún faltan los resultados de { $count } mesas.
event-no-pairing-left = Ya no es posible otra ronda sin que alguien repita rival o descanso. Para terminar aquí el torneo, reduce su número de rondas.
event-all-rounds-played = Ya se jugaron todas las rondas.
event-too-few-left = No quedan suficientes parejas para otra ronda.
event-knockout-has-begun = Las eliminatorias ya empezaron, y no puede entrar nadie más.
event-knockout-draw = Una eliminatoria necesita un ganador. Hay que jugar una mano más.
event-knockout-moved-on = Eso cambiaría quién se clasificó. Deshaz primero la ronda { $round }.
event-bad-scores = Un resultado son dos números enteros, hasta { $most }.
event-bad-forfeit = Indica quién no se presenta: 0, 1 o ambos.
event-cannot-postpone = La ronda siguiente depende de este resultado, y la partida no se puede aplazar.
event-not-latest-round = Eso solo se puede hacer en la última ronda, que es la { $round }.
event-need-two = Elige dos parejas distintas.
event-has-withdrawn = Baja del torneo: { $name }.
event-different-groups = { $first } y { $second } están en grupos distintos.
event-have-met = { $first } y { $second } ya se enfrentaron.
event-nothing-to-swap = Elige dos parejas de mesas distintas.
event-had-bye = Sería el segundo descanso de { $name }.
event-has-result = La mesa de { $name } ya tiene resultado. Bórralo primero.
event-has-table = Ya hay una mesa para { $name }.
event-cards-seen = Alguien puede haber visto estas cartas. Deshaz la ronda y vuelve a emparejarla para tener otras.
event-groups-have-begun = Una vez emparejada la primera ronda, los grupos no se pueden cambiar.
event-no-clock = Indica primero cuánto dura una ronda.
event-rounds-paired = La ronda { $round } ya está emparejada. Deshazla si quieres menos rondas.
event-needs-token = Hace falta el enlace de la organización, o el de la mesa.
event-unknown-token = Este enlace no es de este torneo. Si cambiaron las mesas, pide uno nuevo a la organización.
event-only-organiser = Eso solo lo puede cambiar la organización.
event-other-table = Este enlace es de otra mesa.
event-table-closed = La ronda siguiente ya está emparejada: solo la organización puede cambiar este resultado.
event-table-changed = Las mesas acaban de cambiar. Vuelve a mirar.
event-table-belongs = Esta mesa es de un torneo. Los jugadores se sientan con el enlace de su mesa.
event-cards-sealed = Otras mesas juegan las mismas cartas, que no se muestran hasta que terminen todas.
event-cards-open = La ronda terminó y sus cartas están a la vista: ya no se pueden jugar.
event-duplicate-is-online = Una partida duplicada se juega en línea, y no tiene hoja de puntos.
event-organiser-does-not-sit = Los jugadores se sientan con el enlace de su mesa.

event-result-scores = { $first } { $a }, { $second } { $b }
event-result-forfeit = victoria de { $winner }, por ausencia de { $loser }
event-result-both-forfeit = ausencia de { $first } y de { $second }

event-change-result =
    { $by ->
        [sheet] Ronda { $round }, mesa { $table }, según su hoja de puntos: { $result }.
        [online] Ronda { $round }, mesa { $table }, jugada en línea: { $result }.
        [table] Ronda { $round }, mesa { $table }, según los jugadores: { $result }.
       *[organiser] Ronda { $round }, mesa { $table }: { $result }.
    }
event-change-corrected = Ronda { $round }, mesa { $table }, resultado corregido: { $result }. Antes: { $before }.
event-change-cleared = Se borró el resultado de la ronda { $round }, mesa { $table }. Antes: { $before }.
event-change-postponed = Ronda { $round }, mesa { $table }: partida aplazada.
event-change-title = Ahora el título es «{ $title }».
event-change-rounds = Ahora el número de rondas es { $rounds }.
event-change-cap =
    { $cap ->
        [0] Ahora cuentan todos los puntos.
       *[other] Ahora un resultado cuenta como máximo { $cap }.
    }
event-change-minutes =
    { $minutes ->
        [0] Ahora las rondas no tienen reloj.
        [one] Ahora una ronda dura { $minutes } minuto.
       *[other] Ahora una ronda dura { $minutes } minutos.
    }
event-change-added = Inscripción: { $names }.
event-change-renamed = El nombre { $before } pasa a ser { $name }.
event-change-withdrew = Baja: { $name }.
event-change-came-back = Vuelve al torneo: { $name }.
event-change-paired = Se emparejó la ronda { $round }.
event-change-undone = Se deshizo la ronda { $round }.
event-change-swapped = { $first } y { $second } intercambiaron sus lugares en la ronda { $round }.
event-change-regrouped = { $first } y { $second } intercambiaron sus grupos.
event-change-seated = Se dio mesa a { $first } y { $second } en la ronda { $round }.
event-change-date = La ronda { $round } cambia de fecha: { $date }.

event-why-further = { $above } por delante de { $below }: llegó más lejos en las eliminatorias.
event-why-won = { $above } por delante de { $below }: más partidas ganadas, { $more } a { $fewer }.
event-why-difference = { $above } por delante de { $below }: empate en partidas ganadas, pero mejor diferencia, { $more } a { $fewer }.
event-why-points = { $above } por delante de { $below }: empate en partidas ganadas y en diferencia, pero más puntos, { $more } a { $fewer }.
event-why-level = { $above } y { $below } empatan en todo, y aparecen por orden de inscripción.

event-place = Puesto
event-entrant = Pareja
event-opponent = Rival
event-played = Jugadas
event-won = Ganadas
event-difference = Diferencia
event-points = Puntos
event-score = Puntos a favor
event-opponent-score = Puntos en contra
event-round = Ronda
event-date = Fecha
event-table = Mesa
event-note = Nota
event-withdrawn = Baja
event-postponed = Aplazada
event-bye = Descansa
event-played-short = PJ
event-won-short = PG
event-difference-short = Dif
event-points-short = Pts

event-events = Torneos y ligas
event-about = Organiza una velada, una temporada o un campeonato, con cartas de verdad o en línea. Nadie necesita una cuenta.
event-front-link = Organizar un torneo o una liga
event-yours = Tus torneos
event-all-events = Todos tus torneos
event-untitled = Un torneo
event-you-organise = Lo organizas tú
event-new = Nuevo torneo
event-title = Título
event-game = Juego
event-entrants = Parejas
event-entrants-help = Una pareja o un equipo en cada línea. Puedes pegar la lista de una hoja de cálculo o de un chat.
event-entrants-read =
    { $count ->
        [one] { $count } pareja
       *[other] { $count } parejas
    }
event-lines-skipped = Se dejó fuera: { $lines }
event-draw-lots = Hacer un sorteo
event-draw-lots-help = Si no, la primera ronda sigue el orden de tu lista.
event-format = Sistema
event-swiss = Suizo
event-swiss-help = En cada ronda se enfrentan quienes van igual, y nadie repite rival. Sirve para una velada.
event-league = Liga
event-league-help = Todos contra todos, en una velada o en una temporada.
event-groups = Grupos y eliminatorias
event-groups-help = Todos contra todos en grupos pequeños, y los mejores pasan a las eliminatorias.
event-duplicate = Duplicado
event-duplicate-help = Solo en línea. Todas las mesas juegan las mismas cartas, y cada pareja se compara con las que ocuparon los mismos asientos.
event-rounds = Número de rondas
event-automatic = Automático
event-home-and-away = Ida y vuelta
event-start = Fecha de la primera ronda
event-days-apart = Días entre rondas
event-group-count = Número de grupos
event-advance = Cuántas se clasifican por grupo
event-minutes = Minutos por ronda
event-minutes-help = Déjalo vacío si no quieres reloj.
event-cap = Máximo de puntos que cuentan
event-cap-help = Con 101, un resultado de 130 cuenta como 101 en la clasificación. Déjalo vacío si no quieres límite.
event-legs = Mangas por partida
event-legs-help = En la hoja de puntos. Si hay más de una, el resultado son las mangas que gana cada pareja.
event-penalties = Sanciones de liga en la hoja de puntos
event-house-rules = Reglas de la casa y puntuación
event-make = Crear el torneo
event-not-a-number = «{ $label }» debe ser un número entero, en cifras.

event-loading = Cargando…
event-no-signal = Sin conexión. Reintentando…
event-game-and-format = { $game } · { $format } · { $count } parejas
event-winners =
    { $count ->
        [one] Victoria de { $names }
       *[other] Victoria compartida por { $names }
    }
event-tables = Mesas
event-standings = Posiciones
event-changes = Cambios
event-more = Más
event-round-number = Ronda { $round }
event-round-of = Ronda { $round } de { $rounds }
event-round-table = Ronda { $round }, mesa { $table }
event-table-number = Mesa { $table }
event-group-number = Grupo { $group }
event-final = Final
event-semi-finals = Semifinales
event-quarter-finals = Cuartos de final
event-last =
    { $count ->
        [16] Octavos de final
        [32] Dieciseisavos de final
       *[other] Ronda de { $count }
    }
event-bracket = Eliminatorias
event-earlier-round = Ronda anterior
event-later-round = Ronda siguiente
event-still-to-come = Por jugar
event-not-paired = La primera ronda aún no está emparejada.
event-waiting-for =
    { $count ->
        [one] Falta { $count } resultado
       *[other] Faltan { $count } resultados
    }
event-has-bye = Descansa, y cuenta como victoria: { $name }
event-resting = Sin partida en esta ronda: { $names }
event-forfeit-mark = ausente
event-time-left = Tiempo restante
event-time-up = ¡Tiempo!
event-no-changes = Aún no ha pasado nada.
event-by-round = Ronda por ronda
event-ranked-by = El orden es por partidas ganadas (un empate vale media), luego por diferencia y luego por puntos a favor.
event-ranked-duplicate = Gana la partida quien lo hace mejor que los de los mismos asientos en las otras mesas, y la diferencia dice por cuánto.
event-ranked-bye = Un descanso cuenta como victoria, sin puntos.
event-ranked-cap = Un resultado cuenta como máximo { $cap }.
event-ranked-advance =
    { $count ->
        [one] Se clasifica la primera de cada grupo.
       *[other] Se clasifican las { $count } primeras de cada grupo.
    }
event-tap-for-why = Toca un nombre para ver por qué ocupa ese puesto.

event-where-do-i-sit = ¿Dónde me siento?
event-who-are-you = ¿Quién eres?
event-not-us = Cambiar
event-find = Buscar un nombre
event-none-found = No hay nadie para elegir.
event-against = Contra { $name }
event-your-bye = En esta ronda descansas, y cuenta como victoria.
event-no-table = En esta ronda no tienes partida.
event-your-place = Puesto { $place } de { $count }
event-next-match =
    { $home ->
        [true] La próxima, en la ronda { $round }: en casa, contra { $name }.
       *[false] La próxima, en la ronda { $round }: de visitante, contra { $name }.
    }
event-keep-score = Anotar los puntos aquí
event-type-result = Escribir el resultado final
event-correct-result = Corregir el resultado
event-play-online = Jugar la partida en línea
event-which-player = ¿Qué jugador eres?
event-result-is-in = El resultado ya está anotado. Se puede corregir hasta que se empareje la ronda siguiente.
event-both-scores = Pon los puntos de las dos parejas.
event-scores-in-legs = Pon las mangas que ganó cada pareja.
event-change-sign = Más o menos, para { $name }
event-save = Guardar

event-pair = Emparejar la ronda { $round }
event-enter = Anotar
event-clock-start = Iniciar el reloj
event-clock-stop = Parar el reloj
event-clock-more = +{ $minutes } min
event-other-changes = Ausencias y cambios
event-clear = Borrar el resultado
event-open-sheet = Abrir la hoja de puntos
event-table-link = Ver el enlace de la mesa
event-link-of-table = Enlace de la mesa { $table }
event-link-of-table-help = Sus jugadores pueden dar el resultado de esta mesa hasta que se empareje la ronda siguiente.
event-forfeits = No se presenta: { $name }
event-both-forfeit = No se presenta nadie
event-swap = Intercambiar a { $name }…
event-swap-with = Intercambiar a { $name } con
event-postpone = Aplazar la partida
event-seat-together = Dar mesa a { $first } y { $second }
event-add-table = Añadir una mesa
event-add-entrants = Añadir parejas
event-add = Añadir
event-name = Nombre
event-withdraw = Dar de baja del torneo
event-come-back = Readmitir en el torneo
event-change-group = Cambiar de grupo…
event-change-day = Cambiar la fecha
event-undo = Deshacer la ronda { $round }
event-undo-help = Sus resultados dejan de contar, pero quedan en la lista de cambios. Si al volver a emparejarla coinciden las mismas dos parejas, recuperan su resultado.
event-undo-duplicate-help = Sus resultados dejan de contar, pero quedan en la lista de cambios. Al volver a emparejarla habrá cartas nuevas.
event-settings = Ajustes
event-delete = Borrar el torneo
event-delete-help = «{ $title }» desaparecerá para todos, con sus resultados, hojas de puntos y mesas en línea. No se puede deshacer.

event-share = Compartir el enlace
event-public-link = El enlace para todos
event-public-link-help = Muestra las mesas y la clasificación, y no permite cambiar nada.
event-organiser-link = El enlace de la organización
event-organiser-link-help = Permite cambiarlo todo. Guarda una copia y dáselo solo a quien organice contigo.
event-projector = Mostrar en un proyector
event-slips = Actas de mesa
event-signed = Firma
event-scan = Escanea para dar el resultado
event-print = Imprimir
event-back = Volver al torneo
event-standings-csv = Descargar la clasificación (CSV)
event-results-csv = Descargar los resultados (CSV)
