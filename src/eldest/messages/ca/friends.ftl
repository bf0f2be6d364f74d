friends-play = Juga amb amics
friends-need-server = Per jugar amb amics cal un servidor
friends-no-server = Aquesta còpia d'Eldest només és al teu aparell, i ningú no s'hi pot afegir. Per jugar amb amics, un de vosaltres ha d'obrir una taula en un servidor d'Eldest i enviar-ne l'enllaç als altres.
friends-go-to-server = Ves al servidor
friends-setup = { $title } amb amics
friends-setup-intro = Tindràs un enllaç per enviar. Si dels { $players } llocs en queda algun de buit, hi pot seure un robot.
friends-your-name = El teu nom
friends-name-needed = Posa un nom, perquè els altres et coneguin.
friends-timer = Temps per jugada
friends-timer-help = Quan s'acaba, juga un robot.
friends-timer-none = Lliure
friends-timer-30 = 30 s
friends-timer-120 = 2 min
friends-timer-day = Un dia
friends-allow-hints = Permet els consells
friends-carry-on = Continua una altra partida
friends-side-score =
    { $count ->
        [one] Lloc { $seats }: punts
       *[other] Llocs { $seats }: punts
    }
friends-score-whole = Els punts han de ser un nombre enter, en xifres.
friends-from-record = O a partir d'un registre
friends-from-record-help = Ha de ser de { $players } jugadors. Ja porta les regles i els punts.
friends-make = Crea la taula

friends-seats = Els llocs
friends-invite = Convida
friends-rematch-title = { $title }: la revenja
friends-seconds-each =
    { $count ->
        [one] Hi ha un segon per jugada.
       *[other] Hi ha { $count } segons per jugada.
    }
friends-minutes-each =
    { $count ->
        [one] Hi ha un minut per jugada.
       *[other] Hi ha { $count } minuts per jugada.
    }
friends-hours-each =
    { $count ->
        [one] Hi ha una hora per jugada.
       *[other] Hi ha { $count } hores per jugada.
    }
friends-days-each =
    { $count ->
        [one] Hi ha un dia per jugada.
       *[other] Hi ha { $count } dies per jugada.
    }
friends-hints-allowed = Es poden demanar consells.
friends-known-deal = Aquesta taula parteix d'un registre, i l'amfitrió en pot conèixer la primera mà.
friends-shared-deals = Altres taules poden rebre les mateixes cartes.
friends-house-rules = Regles de la casa
friends-house-rule = { $option }: { $value }
friends-rule-on = { $option }: sí
friends-rule-off = { $option }: no
friends-read-rules = Llegeix les regles
friends-choose-seat = Tria un lloc per jugar amb { $host }.
friends-choose-any-seat = Tria un lloc.
friends-full = La taula és plena. Et pots quedar a mirar.
friends-waiting-seats =
    { $count ->
        [one] Falta { $count } jugador per seure.
       *[other] Falten { $count } jugadors per seure.
    }
friends-waiting-host = Ja hi som tots. Falta que { $host } comenci.
friends-waiting-ready = Encara no han premut «Una altra partida»: { $names }.
friends-start = Comença la partida
friends-start-anyway = Comença sense esperar

friends-invitation = Enllaç d'invitació
friends-invitation-help = Qui el tingui pot seure en un lloc lliure, o mirar.
friends-the-invitation = La invitació
friends-other-device = Passa a un altre aparell
friends-private-link = El teu enllaç privat
friends-private-help = Obre'l a l'altre mòbil o ordinador, o guarda'l. Qui el tingui et pot veure les cartes.

friends-about = { $action }: { $subject }
friends-seat = lloc { $number }
friends-free-seat = Lloc lliure
friends-you = { $name } (tu)
friends-bot = Robot ({ $strength })
friends-host = Amfitrió
friends-connected = En línia
friends-not-connected = Sense connexió
friends-standing-in = Hi juga un robot
friends-with = Amb { $partner }
friends-score = Punts: { $score }
friends-former = Abans, { $name }
friends-from-deal = Juga a partir de la mà { $deal }
friends-ready = A punt
friends-watching =
    { $count ->
        [one] { $count } espectador
       *[other] { $count } espectadors
    }
friends-sit-here = Seu aquí
friends-take-seat = Seu al lloc { $number }
friends-sit-down = Seu
friends-add-bot = Posa un robot
friends-move-down = Baixa un lloc
friends-back = Ja soc aquí
friends-bot-for-me = Que jugui un robot per mi
friends-stand-in = Que hi jugui un robot
friends-leave = Marxa
friends-leave-title = Vols deixar el lloc?
friends-leave-help = El podrà ocupar algú altre.
friends-leave-yes = Deixo el lloc
friends-free = Allibera el lloc
friends-free-title = Vols alliberar el lloc que ocupa { $name }?
friends-free-help = El seu enllaç deixarà de funcionar.
friends-free-bot-help = Qui hi segui jugarà a partir de la mà següent. Mentre el lloc sigui buit, la taula s'espera.
friends-make-host = Fes-lo amfitrió
friends-become-host = Fes tu d'amfitrió
friends-delete = Esborra la taula
friends-delete-title = Vols esborrar aquesta taula?
friends-delete-help = Desapareix per a tothom, amb el registre. No es pot desfer.
friends-delete-yes = Esborra-la

friends-at-table = En aquesta taula
friends-people = Jugadors i enllaços
friends-invite-someone = Convida algú
friends-download = Baixa les mans acabades
friends-what-happened = Canvis de lloc
friends-sound = So
friends-sound-help = Un avís quan et toca, si jugues amb amics.
friends-your-turn = ● Et toca · { $title }
friends-label-free = lloc lliure
friends-label-stand-in = juga un robot
friends-label-away = absent
friends-bot-playing = Un robot juga per tu.
friends-your-deal-comes = Jugues a partir de la mà { $deal }. Aquesta l'acaba un robot, i no se'n veuen les cartes.
friends-seat-is-free = El lloc { $number } és lliure: s'hi pot seure amb l'enllaç d'invitació.
friends-dropped = { $name } ha perdut la connexió. La taula s'espera.
friends-host-away = { $name }, que fa d'amfitrió, fa molta estona que no hi és.
friends-seen = D'acord
friends-your-seconds =
    { $count ->
        [one] Tens { $count } segon
       *[other] Tens { $count } segons
    }
friends-their-seconds =
    { $count ->
        [one] { $name } té { $count } segon
       *[other] { $name } té { $count } segons
    }

friends-asks-take-back =
    { $count ->
        [one] { $name } demana desfer { $count } jugada.
       *[other] { $name } demana desfer { $count } jugades.
    }
friends-allow = Accepta
friends-refuse = Rebutja
friends-waiting-take-back = Per desfer la jugada falta el sí d'aquests jugadors: { $names }.
friends-never-mind = Deixa-ho estar

friends-rematch-waiting = T'espera la revenja: prem «Una altra partida».
friends-rematch-watch = Mira la revenja

friends-chat = Xat
friends-your-message = El teu missatge
friends-send = Envia
friends-only-players = Només hi poden escriure els jugadors.
friends-said = { $name }: { $text }
friends-read-chat = Llegeix
