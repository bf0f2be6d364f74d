service-no-such-document =
    { $kind ->
        [sheet] Aquí no existe esa hoja. Comprueba el enlace.
        [event] Aquí no existe ese torneo. Comprueba el enlace.
       *[table] Aquí no existe esa mesa. Comprueba el enlace.
    }
service-unreadable =
    { $kind ->
        [sheet] Esta versión de Eldest no puede leer esta hoja.
        [event] Esta versión de Eldest no puede leer este torneo.
       *[table] Esta versión de Eldest no puede leer esta mesa.
    }
service-too-many-changes =
    { $kind ->
        [sheet] Esta hoja lleva { NUMBER($count, useGrouping: "always") } cambios, que es el límite.
        [event] Este torneo lleva { NUMBER($count, useGrouping: "always") } cambios, que es el límite.
       *[table] Esta mesa lleva { NUMBER($count, useGrouping: "always") } cambios, que es el límite.
    }
service-changed-in-store =
    { $kind ->
        [sheet] Esta hoja cambió en la base de datos. Vuelve a intentarlo.
        [event] Este torneo cambió en la base de datos. Vuelve a intentarlo.
       *[table] Esta mesa cambió en la base de datos. Vuelve a intentarlo.
    }
service-link-holds-no-place =
    { $kind ->
        [sheet] Este enlace no da acceso a esta hoja, o dejó de darlo.
        [event] Este enlace no da acceso a este torneo, o dejó de darlo.
       *[table] Este enlace no da acceso a esta mesa, o dejó de darlo.
    }
service-too-many-watchers =
    { $kind ->
        [sheet] Esta hoja admite { $most } espectadores.
        [event] Este torneo admite { $most } espectadores.
       *[table] Esta mesa admite { $most } espectadores.
    }
service-too-many-tabs =
    { $kind ->
        [sheet] Esta hoja admite { $most } pestañas.
        [event] Este torneo admite { $most } pestañas.
       *[table] Esta mesa admite { $most } pestañas.
    }
service-too-many-new =
    { $kind ->
        [sheet] Demasiadas hojas nuevas: el límite es de { $most } por hora.
        [event] Demasiados torneos nuevos: el límite es de { $most } por hora.
       *[table] Demasiadas mesas nuevas: el límite es de { $most } por hora.
    }
service-too-many-open =
    { $kind ->
        [sheet] El servidor está lleno: admite { $most } hojas abiertas.
        [event] El servidor está lleno: admite { $most } torneos abiertos.
       *[table] El servidor está lleno: admite { $most } mesas abiertas.
    }
service-place-given-up = Este lugar se dejó, o se dio a otra persona.
service-connect-again = Vuelve a conectarte.
service-only-scorer = Esta hoja solo se puede cambiar con el enlace de quien anota.

service-game-or-record = Indica un juego, o un registro para continuarlo.
service-record-has-options = Un registro ya trae sus opciones y sus puntos: no los pongas.
service-record-of-other-game = Ese registro es de { $game }, para { $players } jugadores.
service-record-is-over = Esa partida terminó, y no queda nada por jugar.
service-needs-human-seat = Uno de los asientos debe ser "human": es el tuyo.
service-wrong-seat-count = La partida es para { $players } jugadores, pero seats tiene { $seats }.
service-not-an-option = «{ $name }» no es una opción de ningún juego.
service-option-too-large = En este servidor, { $name } no puede pasar de { NUMBER($most, useGrouping: "always") }.
service-score-too-large = En este servidor, una puntuación no puede pasar de { NUMBER($most, useGrouping: "always") }.
service-no-such-bot = Aquí no hay ningún robot llamado «{ $name }». Elige entre { $bots }.
service-bot-strong = Piensa las jugadas, como un jugador de campeonato.
service-bot-casual = Juega enseguida, con sentido común.
service-bot-random = Hace cualquier jugada válida.
service-bot-of-host = Lo ofrece quien lleva este servidor.

service-needs-seat = Hace falta un asiento. Envía su clave como 'Authorization: Bearer TOKEN'.
service-link-holds-no-seat = Este enlace no tiene asiento en esta mesa. Quizá se dio a otra persona.
service-no-such-seat = Ese asiento no existe: van de 0 a { $last }.
service-seat-taken = Ese asiento es de { $name }.
service-seat-taken-free-it = Ese asiento es de { $name }. Libéralo primero.
service-table-full = Todos los asientos están ocupados. Puedes mirar, si quieres.
service-only-host-seats-bot = Solo el anfitrión puede poner un robot.
service-only-host-frees-seat = Solo el anfitrión puede liberar el asiento de otro.
service-only-host-swaps = Solo el anfitrión puede cambiar los asientos.
service-only-host-starts = Solo el anfitrión puede empezar la partida.
service-only-host-deletes = Solo el anfitrión puede borrar la mesa.
service-only-host-passes-role = Solo el anfitrión puede hacer anfitrión a otro.
service-host-must-be-person = Solo puede ser anfitrión una persona de la mesa.
service-host-not-long-away = { $name } es el anfitrión, y no lleva mucho ausente.
service-too-late-to-swap = Ya se repartió: es tarde para cambiar de asiento.
service-seat-still-free = Aún hay un asiento libre. Espera a alguien, o pon un robot.
service-stand-in-not-playing = Un robot solo puede sustituir a alguien durante una partida.
service-stand-in-no-person = En ese asiento no hay ninguna persona a quien sustituir.
service-has-not-left = { $name } no se ha ido de la mesa.
service-only-own-seat-back = Un asiento solo lo puede recuperar su jugador.
service-from-next-deal = Un robot termina esta mano. El asiento es tuyo desde la siguiente.

service-notice-hand-taken = { $name } tomó las cartas de otro durante la mano { $deal }.
service-notice-hand-to-bot = { $name }, un robot, tomó las cartas de otro durante la mano { $deal }.
service-notice-seat-promised = { $name } sustituye a { $bot } desde la mano siguiente.
service-notice-seat-freed = El anfitrión liberó el asiento de { $name }.
service-notice-left = { $name } se fue de la mesa.
service-notice-host = Ahora el anfitrión es { $name }.

service-stale = La mesa avanzó: está en la versión { $version }.
service-not-started = La partida aún no ha empezado.
service-match-over = La partida terminó.
service-not-over = Esta partida aún no ha terminado.
service-turn-of = Le toca a { $name }, no a ti.
service-not-your-turn = No te toca.
service-hints-off = En esta mesa no hay consejos.
service-no-such-deal =
    { $count ->
        [one] Esa mano no está entre las terminadas: se ha jugado { $count }.
       *[other] Esa mano no está entre las terminadas: se han jugado { $count }.
    }

service-take-back-cards-seen = Después de esa jugada se han visto cartas, y ya no se puede deshacer.
service-take-back-absent = { $name } no está en la mesa para aceptarlo.
service-take-back-pending = Ya se está decidiendo si se deshace una jugada.
service-take-back-asked-before = Ya pediste deshacer esa jugada.
service-take-back-no-move = No tienes ninguna jugada que deshacer en esta mano.
service-take-back-not-asked = Nadie pide deshacer una jugada.
service-take-back-agreed = Todos están de acuerdo, y { $name } deshace la jugada.
service-take-back-refused = { $name } dijo que no, y la jugada se mantiene.
service-take-back-withdrawn = { $name } retiró la petición, y la jugada se mantiene.
service-take-back-lapsed = No todos respondieron a tiempo, y la jugada se mantiene.
service-take-back-overtaken = El juego siguió, y la jugada se mantiene.

service-record-too-large = El registro es demasiado grande: aquí el límite es de { $kilobytes } kB. `eldest check` y `eldest review` admiten otros mayores.
service-record-or-file = Da un registro o bien un archivo.
service-table-or-record = Da una mesa o bien un registro.
service-not-base64 = El archivo debe estar en Base64.
service-no-guide = { $game } no tiene mano guiada. Estos juegos sí: { $others }.

service-line-has-controls =
    { $what ->
        [message] Un mensaje no puede tener caracteres de control.
        [title] Un título no puede tener caracteres de control.
       *[name] Un nombre no puede tener caracteres de control.
    }
service-line-blank =
    { $what ->
        [message] Un mensaje no puede quedar en blanco.
        [title] Un título no puede quedar en blanco.
       *[name] Un nombre no puede quedar en blanco.
    }
service-line-too-long =
    { $what ->
        [message] Un mensaje puede tener como máximo { $most } caracteres.
        [title] Un título puede tener como máximo { $most } caracteres.
       *[name] Un nombre puede tener como máximo { $most } caracteres.
    }

service-wrong-type = «{ $field }» debe ser { $expected }.
service-kind-bool = true o false
service-kind-int = un número entero
service-kind-float = un número
service-kind-str = un texto
service-kind-list = una lista
service-kind-dict = un objeto JSON
service-not-a-choice = «{ $field }» debe ser { $choices }.
service-too-small = «{ $field }» debe ser como mínimo { NUMBER($least, useGrouping: "always") }.
service-too-big = «{ $field }» puede ser como máximo { NUMBER($most, useGrouping: "always") }.
service-huge-number = «{ $field }» es un número demasiado grande.
service-text-too-long = «{ $field }» puede tener como máximo { NUMBER($most, useGrouping: "always") } caracteres.
service-text-too-short = «{ $field }» es demasiado corto: la longitud mínima es { $least }.
service-too-many-items = «{ $field }» puede tener como máximo { $most } elementos.
service-too-few-items = «{ $field }» tiene muy pocos elementos: el mínimo es { $least }.
service-not-a-code = «{ $field }» debe tener entre 1 y { $most } letras, cifras, guiones o guiones bajos.
service-broken-text = «{ $field }» tiene un carácter dañado. Vuelve a escribirlo o a pegarlo.
service-unknown-field = Aquí no se conoce «{ $field }». Los campos son { $known }.
service-missing-field = Falta «{ $field }».
service-not-json = La petición no es JSON válido.
service-not-json-object = Envía un objeto JSON, con Content-Type: application/json.
service-not-bearer = Envía la clave como 'Authorization: Bearer TOKEN'.
service-bad-idempotency-key = Una Idempotency-Key debe tener entre { $least } y { $most } caracteres aleatorios.
service-no-such-route = La API no tiene esa ruta. Están todas en /openapi.json.
service-no-such-page = Aquí no existe esa página. Comprueba el enlace.
service-wrong-method = Ese método no se puede usar en esta dirección.
service-bad-hello = Empieza enviando { "{" }"token": "…"{ "}" }, o { "{}" } para mirar.

service-how-to-invite = Solo este equipo puede llegar a este servidor. Para amigos en la misma red wifi, detenlo y ejecuta `eldest serve --host 0.0.0.0`. Para amigos de fuera, abre un túnel y da su dirección a `eldest serve --public-url`. Tus mesas seguirán ahí.
service-unknown-host-name = Este servidor no responde al nombre «{ $name }». Para usarlo, inícialo con --public-url.
service-other-site = La página de otro sitio no puede usar este servidor. Si esa es la dirección del propio servidor, inícialo con --public-url.
service-too-many-requests = Demasiadas peticiones: el límite es de { $most } por segundo.
service-too-many-costly = Demasiadas peticiones de este tipo: el límite es de { $most } por minuto.
service-too-much-chat = No tan rápido: el límite es de { $most } mensajes por minuto.
service-too-many-pings = Demasiados mensajes: el límite es de { $most } por segundo.
service-too-many-connections = El servidor está lleno: admite { $most } conexiones.
service-too-many-own-connections = Tu dirección tiene { $most } conexiones abiertas, que es el límite. Cierra alguna pestaña.
service-request-cut-off = La petición se cortó.
service-request-too-slow = La petición no llegó en { $seconds } segundos.
service-request-too-large = La petición es demasiado grande: el límite es de { NUMBER($bytes, useGrouping: "always") } bytes.
service-headers-too-large = Los encabezados de una petición pueden tener como máximo { NUMBER($bytes, useGrouping: "always") } bytes.
service-fell-behind = Esta conexión se atrasó demasiado.
service-bots-busy = Los robots están ocupados. Inténtalo dentro de un momento.
service-bot-failed = El robot no pudo terminar de pensar. Vuelve a intentarlo.
service-database-failed = El servidor no puede usar su base de datos en este momento; quizá tiene el disco lleno. No se ha perdido nada de lo jugado. Inténtalo dentro de un momento.
service-database-slow = La base de datos del servidor no responde. No se ha perdido nada de lo jugado. Inténtalo dentro de un momento.
service-presence-unknown = El servidor no sabe ahora quién está conectado. Inténtalo dentro de un momento.
service-fault = El servidor tiene un problema. Su registro de errores dice más.
