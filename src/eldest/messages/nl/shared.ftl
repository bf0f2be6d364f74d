shared-eldest = Eldest
shared-page-title = { $title } · Eldest
shared-site = Site
shared-play = Spelen
shared-rules = Regels
shared-sheet = Scoreblad
shared-counter = Teller
shared-replay = Verslag
shared-old-browser = Deze browser is te oud voor Eldest. Op een iPhone of iPad is iOS 15.4 of nieuwer nodig, en elders een browser van 2023 of later.

shared-sending = Versturen…
shared-trying-again = { $fault } We proberen opnieuw…
shared-unreachable = De server is nu niet bereikbaar.
shared-status = De server antwoordde { $status }.
shared-gone = Dit staat niet meer op de server.

shared-close = Sluiten
shared-cancel = Annuleren

shared-copy = Kopieer
shared-copy-link = Kopieer: { $label }
shared-copied = De link is gekopieerd.
shared-selected = De link is geselecteerd: kopieer hem.
shared-send-link = Stuur de link…
shared-device-only = Deze Eldest staat alleen op uw toestel. Om met andere telefoons te delen, hebt u een Eldest-server nodig.
shared-qr = { $about }, als QR-code

shared-players = Spelers
shared-presets = Gebruikelijke speelwijzen
shared-standard-rules = Terug naar de gewone regels
shared-such-as = { $help } Bijvoorbeeld { $examples }.
shared-option-range = “{ $option }” moet van { $least } tot { $most } zijn.
shared-option-whole = “{ $option }” moet een geheel getal zijn, in cijfers.

shared-bot-random = Lukraak
shared-bot-casual = Gewoon
shared-bot-instinct = Op gevoel
shared-bot-strong = Sterk
shared-player = Speler

shared-board = Cribbagebord
shared-board-side = { $name } { $score }
shared-board-standing = Cribbagebord: { $standing }. Er wordt gespeeld tot { $target }.
