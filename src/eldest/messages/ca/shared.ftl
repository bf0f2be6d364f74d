shared-eldest = Eldest
shared-page-title = { $title } · Eldest
shared-site = Seccions
shared-play = Juga
shared-rules = Regles
shared-sheet = Anota
shared-counter = Compta
shared-replay = Registres
shared-old-browser = Aquest navegador és massa antic per a Eldest. Cal iOS 15.4 o posterior en un iPhone o iPad, i en altres aparells, un navegador del 2023 o posterior.

shared-sending = Enviant…
shared-trying-again = { $fault } Ho tornem a provar…
shared-unreachable = Ara mateix no es pot connectar amb el servidor.
shared-status = El servidor ha respost { $status }.
shared-gone = Això ja no és al servidor.

shared-close = Tanca
shared-cancel = Cancel·la

shared-copy = Copia
shared-copy-link = Copia: { $label }
shared-copied = Enllaç copiat.
shared-selected = L'enllaç està seleccionat: copia'l.
shared-send-link = Envia l'enllaç…
shared-device-only = Aquesta còpia d'Eldest només és al teu aparell. Per compartir amb altres mòbils cal un servidor d'Eldest.
shared-qr = { $about }, en codi QR

shared-players = Jugadors
shared-presets = Maneres habituals de jugar
shared-standard-rules = Torna a les regles habituals
shared-such-as = { $help } Per exemple, { $examples }.
shared-option-range = «{ $option }» ha de ser entre { $least } i { $most }.
shared-option-whole = «{ $option }» ha de ser un nombre enter, en xifres.

shared-bot-random = A l'atzar
shared-bot-casual = Aficionat
shared-bot-instinct = Intuïtiu
shared-bot-strong = Fort
shared-player = Jugador

shared-board = Tauler de clavilles
shared-board-side = { $name } { $score }
shared-board-standing = Tauler de clavilles: { $standing }. Es juga a { $target }.
