friends-play = Jugar con amigos
friends-need-server = Para jugar con amigos hace falta un servidor
friends-no-server = Esta copia de Eldest solo está en tu dispositivo, y nadie puede unirse. Para jugar con amigos, alguien abre una mesa en un servidor de Eldest y envía el enlace a los demás.
friends-go-to-server = Ir al servidor
friends-setup = { $title } con amigos
friends-setup-intro = Tendrás un enlace para enviar. Si de los { $players } asientos queda alguno libre, lo puede ocupar un robot.
friends-your-name = Tu nombre
friends-name-needed = Pon un nombre, para que los demás te conozcan.
friends-timer = Tiempo por jugada
friends-timer-help = Cuando se acaba, juega un robot.
friends-timer-none = Libre
friends-timer-30 = 30 s
friends-timer-120 = 2 min
friends-timer-day = Un día
friends-allow-hints = Permitir consejos
friends-carry-on = Continuar otra partida
friends-side-score =
    { $count ->
        [one] Asiento { $seats }: puntos
       *[other] Asientos { $seats }: puntos
    }
friends-score-whole = Los puntos deben ser un número entero, en cifras.
friends-from-record = O a partir de un registro
friends-from-record-help = Debe ser de { $players } jugadores. Trae sus propias reglas y puntos.
friends-make = Crear la mesa

friends-seats = Los asientos
friends-invite = Invitar
friends-rematch-title = { $title }: la revancha
friends-seconds-each =
    { $count ->
        [one] Hay un segundo por jugada.
       *[other] Hay { $count } segundos por jugada.
    }
friends-minutes-each =
    { $count ->
        [one] Hay un minuto por jugada.
       *[other] Hay { $count } minutos por jugada.
    }
friends-hours-each =
    { $count ->
        [one] Hay una hora por jugada.
       *[other] Hay { $count } horas por jugada.
    }
friends-days-each =
    { $count ->
        [one] Hay un día por jugada.
       *[other] Hay { $count } días por jugada.
    }
friends-hints-allowed = Se pueden pedir consejos.
friends-known-deal = Esta mesa parte de un registro, y el anfitrión puede conocer la primera mano.
friends-shared-deals = Otras mesas pueden recibir las mismas cartas.
friends-house-rules = Reglas de la casa
friends-house-rule = { $option }: { $value }
friends-rule-on = { $option }: sí
friends-rule-off = { $option }: no
friends-read-rules = Leer las reglas
friends-choose-seat = Elige un asiento para jugar con { $host }.
friends-choose-any-seat = Elige un asiento.
friends-full = La mesa está llena. Puedes quedarte a mirar.
friends-waiting-seats =
    { $count ->
        [one] Falta { $count } jugador por sentarse.
       *[other] Faltan { $count } jugadores por sentarse.
    }
friends-waiting-host = Ya estamos todos. Falta que { $host } empiece.
friends-waiting-ready = Esperando a que toquen «Otra partida»: { $names }.
friends-start = Empezar la partida
friends-start-anyway = Empezar sin esperar

friends-invitation = Enlace de invitación
friends-invitation-help = Quien lo tenga puede ocupar un asiento libre, o mirar.
friends-the-invitation = La invitación
friends-other-device = Pasar a otro dispositivo
friends-private-link = Tu enlace privado
friends-private-help = Ábrelo en tu otro teléfono o dispositivo, o guárdalo. Quien lo tenga puede ver tus cartas.

friends-about = { $action }: { $subject }
friends-seat = asiento { $number }
friends-free-seat = Asiento libre
friends-you = { $name } (tú)
friends-bot = Robot ({ $strength })
friends-host = Anfitrión
friends-connected = En línea
friends-not-connected = Sin conexión
friends-standing-in = Juega un robot
friends-with = Con { $partner }
friends-score = Puntos: { $score }
friends-former = Antes, { $name }
friends-from-deal = Juega desde la mano { $deal }
friends-ready = Listo
friends-watching = { $count } mirando
friends-sit-here = Sentarme aquí
friends-take-seat = Ocupar el asiento { $number }
friends-sit-down = Sentarme
friends-add-bot = Poner un robot
friends-move-down = Bajar un lugar
friends-back = Ya volví
friends-bot-for-me = Que juegue un robot por mí
friends-stand-in = Que juegue un robot
friends-leave = Irme
friends-leave-title = ¿Dejar tu asiento?
friends-leave-help = Lo podrá ocupar otra persona.
friends-leave-yes = Dejo mi asiento
friends-free = Liberar el asiento
friends-free-title = ¿Liberar el asiento de { $name }?
friends-free-help = Su enlace dejará de funcionar.
friends-free-bot-help = Quien se siente jugará desde la mano siguiente. Mientras el asiento esté libre, la mesa espera.
friends-make-host = Hacer anfitrión
friends-become-host = Ser el anfitrión
friends-delete = Borrar la mesa
friends-delete-title = ¿Borrar esta mesa?
friends-delete-help = Desaparece para todos, con su registro. No se puede deshacer.
friends-delete-yes = Borrarla

friends-at-table = En esta mesa
friends-people = Jugadores y enlaces
friends-invite-someone = Invitar a alguien
friends-download = Descargar las manos terminadas
friends-what-happened = Cambios de asiento
friends-sound = Sonido
friends-sound-help = Un aviso cuando te toca, si juegas con amigos.
friends-your-turn = ● Te toca · { $title }
friends-label-free = libre
friends-label-stand-in = juega un robot
friends-label-away = ausente
friends-bot-playing = Un robot juega por ti.
friends-your-deal-comes = Juegas desde la mano { $deal }. Esta la termina un robot, y sus cartas no se ven.
friends-seat-is-free = El asiento { $number } está libre: se puede ocupar con el enlace de invitación.
friends-dropped = { $name } perdió la conexión. La mesa espera.
friends-host-away = { $name }, que es el anfitrión, lleva mucho rato ausente.
friends-seen = Entendido
friends-your-seconds =
    { $count ->
        [one] Tienes { $count } segundo
       *[other] Tienes { $count } segundos
    }
friends-their-seconds =
    { $count ->
        [one] { $name } tiene { $count } segundo
       *[other] { $name } tiene { $count } segundos
    }

friends-asks-take-back =
    { $count ->
        [one] { $name } pide deshacer { $count } jugada.
       *[other] { $name } pide deshacer { $count } jugadas.
    }
friends-allow = Aceptar
friends-refuse = Rechazar
friends-waiting-take-back = Para deshacer la jugada falta el permiso de { $names }.
friends-never-mind = Da igual

friends-rematch-waiting = Te espera la revancha: toca «Otra partida».
friends-rematch-watch = Ver la revancha

friends-chat = Chat
friends-your-message = Tu mensaje
friends-send = Enviar
friends-only-players = Solo pueden escribir los jugadores.
friends-said = { $name }: { $text }
friends-read-chat = Leer
