shared-eldest = Eldest
shared-page-title = { $title } · Eldest
shared-site = Secciones
shared-play = Jugar
shared-rules = Reglas
shared-sheet = Anotar
shared-counter = Contar
shared-replay = Registros
shared-old-browser = Este navegador es demasiado antiguo para Eldest. Hace falta iOS 15.4 o posterior en un iPhone o iPad, y en otros dispositivos, un navegador de 2023 o posterior.

shared-sending = Enviando…
shared-trying-again = { $fault } Reintentando…
shared-unreachable = No se puede conectar con el servidor en este momento.
shared-status = El servidor respondió { $status }.
shared-gone = Esto ya no está en el servidor.

shared-close = Cerrar
shared-cancel = Cancelar

shared-copy = Copiar
shared-copy-link = Copiar: { $label }
shared-copied = Enlace copiado.
shared-selected = El enlace está seleccionado: cópialo.
shared-send-link = Enviar el enlace…
shared-device-only = Esta copia de Eldest solo está en tu dispositivo. Para compartir con otros teléfonos hace falta un servidor de Eldest.
shared-qr = { $about }, en código QR

shared-players = Jugadores
shared-presets = Formas habituales de jugar
shared-standard-rules = Volver a las reglas habituales
shared-such-as = { $help } Por ejemplo, { $examples }.
shared-option-range = «{ $option }» debe estar entre { $least } y { $most }.
shared-option-whole = «{ $option }» debe ser un número entero, en cifras.

shared-bot-random = Al azar
shared-bot-casual = Aficionado
shared-bot-instinct = Intuitivo
shared-bot-strong = Fuerte
shared-player = Jugador

shared-board = Tablero de clavijas
shared-board-side = { $name } { $score }
shared-board-standing = Tablero de clavijas: { $standing }. Se juega a { $target }.
