friends-play = Gioca con gli amici
friends-need-server = Per gli amici serve un server
friends-no-server = Questa copia di Eldest vive solo sul tuo dispositivo, quindi nessuno può unirsi. Per giocare tra amici, uno di voi apre un tavolo su un server Eldest e manda il link agli altri.
friends-go-to-server = Vai al server
friends-setup = { $title } con gli amici
friends-setup-intro = Avrai un link da mandare. I posti sono { $players }: quelli che restano vuoti possono andare ai bot.
friends-your-name = Il tuo nome
friends-name-needed = Scrivi un nome, così gli altri ti riconoscono.
friends-timer = Tempo per una mossa
friends-timer-help = Quando scade, subentra un bot.
friends-timer-none = Libero
friends-timer-30 = 30 s
friends-timer-120 = 2 min
friends-timer-day = 24 ore
friends-allow-hints = Permetti i consigli
friends-carry-on = Riprendi da un'altra partita
friends-side-score =
    { $count ->
        [one] Posto { $seats }: punteggio
       *[other] Posti { $seats }: punteggio
    }
friends-score-whole = Un punteggio deve essere un numero intero, in cifre.
friends-from-record = Oppure da una trascrizione
friends-from-record-help = Di una partita a { $players } giocatori. Porta con sé regole e punteggio.
friends-make = Apri il tavolo

friends-seats = I posti
friends-invite = Invita
friends-rematch-title = { $title }: la rivincita
friends-seconds-each =
    { $count ->
        [one] C'è un secondo per ogni mossa.
       *[other] Ci sono { $count } secondi per ogni mossa.
    }
friends-minutes-each =
    { $count ->
        [one] C'è un minuto per ogni mossa.
       *[other] Ci sono { $count } minuti per ogni mossa.
    }
friends-hours-each =
    { $count ->
        [one] C'è un'ora per ogni mossa.
       *[other] Ci sono { $count } ore per ogni mossa.
    }
friends-days-each =
    { $count ->
        [one] C'è un giorno per ogni mossa.
       *[other] Ci sono { $count } giorni per ogni mossa.
    }
friends-hints-allowed = I consigli sono permessi.
friends-known-deal = Questo tavolo parte da una trascrizione, quindi il capotavola potrebbe conoscere la prima mano.
friends-shared-deals = Altri tavoli potrebbero avere le stesse carte.
friends-house-rules = Regole della casa
friends-house-rule = { $option }: { $value }
friends-rule-on = { $option }: sì
friends-rule-off = { $option }: no
friends-read-rules = Leggi le regole
friends-choose-seat = Scegli un posto al tavolo di { $host }.
friends-choose-any-seat = Scegli un posto.
friends-full = Il tavolo è al completo. Puoi restare a guardare.
friends-waiting-seats =
    { $count ->
        [one] Manca ancora { $count } giocatore.
       *[other] Mancano ancora { $count } giocatori.
    }
friends-waiting-host = Ci siete tutti. Si aspetta che { $host } dia il via.
friends-waiting-ready = Si aspetta «Gioca ancora» da { $names }.
friends-start = Comincia la partita
friends-start-anyway = Comincia senza aspettare

friends-invitation = Link d'invito
friends-invitation-help = Chi lo ha può prendere un posto libero, o guardare.
friends-the-invitation = L'invito
friends-other-device = Passa a un altro dispositivo
friends-private-link = Il tuo link privato
friends-private-help = Aprilo sull'altro telefono o computer, oppure conservalo. Chi lo ha può vedere le tue carte.

friends-about = { $action }: { $subject }
friends-seat = posto { $number }
friends-free-seat = Posto libero
friends-you = { $name } (tu)
friends-bot = Bot: { $strength }
friends-host = Capotavola
friends-connected = In linea
friends-not-connected = Non in linea
friends-standing-in = Al suo posto gioca un bot
friends-with = Con { $partner }
friends-score = Punteggio { $score }
friends-former = Era { $name }
friends-from-deal = Gioca dalla mano { $deal }
friends-ready = Ha confermato
friends-watching =
    { $count ->
        [one] { $count } spettatore
       *[other] { $count } spettatori
    }
friends-sit-here = Siediti qui
friends-take-seat = Prendi il posto { $number }
friends-sit-down = Siediti
friends-add-bot = Metti un bot
friends-move-down = Sposta giù
friends-back = Rieccomi
friends-bot-for-me = Fai giocare un bot per me
friends-stand-in = Fai subentrare un bot
friends-leave = Esci
friends-leave-title = Lasciare il posto?
friends-leave-help = Potrà prenderlo qualcun altro.
friends-leave-yes = Lascio il posto
friends-free = Libera il posto
friends-free-title = Liberare il posto di { $name }?
friends-free-help = Il suo link smetterà di funzionare.
friends-free-bot-help = Chi si siede lì gioca dalla prossima mano. Finché il posto è vuoto, il tavolo aspetta.
friends-make-host = Nomina capotavola
friends-become-host = Diventa capotavola
friends-delete = Elimina il tavolo
friends-delete-title = Eliminare questo tavolo?
friends-delete-help = Sparisce per tutti, con la sua trascrizione. Non si può tornare indietro.
friends-delete-yes = Eliminalo

friends-at-table = A questo tavolo
friends-people = Persone e link
friends-invite-someone = Invita qualcuno
friends-download = Scarica le mani concluse
friends-what-happened = Cambi di posto
friends-sound = Suono
friends-sound-help = Un tintinnio quando tocca a te, tra amici.
friends-your-turn = ● Tocca a te · { $title }
friends-label-free = posto libero
friends-label-stand-in = gioca un bot
friends-label-away = assente
friends-bot-playing = Un bot sta giocando per te.
friends-your-deal-comes = Giochi dalla mano { $deal }. Questa la finisce un bot, e le sue carte restano coperte.
friends-seat-is-free = Il posto { $number } è libero: si può prendere con il link d'invito.
friends-dropped = { $name } ha perso la connessione. Il tavolo aspetta.
friends-host-away = { $name }, capotavola, è assente da molto tempo.
friends-seen = Va bene
friends-your-seconds =
    Hai { $count ->
        [one] { $count } secondo
       *[other] { $count } secondi
    }
friends-their-seconds =
    { $name } ha { $count ->
        [one] { $count } secondo
       *[other] { $count } secondi
    }

friends-asks-take-back =
    { $name } chiede di annullare { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }.
friends-allow = Accetta
friends-refuse = Rifiuta
friends-waiting-take-back = Per annullare si aspetta il sì di { $names }.
friends-never-mind = Lascia stare

friends-rematch-waiting = Ti aspetta la rivincita: premi «Gioca ancora».
friends-rematch-watch = Guarda la rivincita

friends-chat = Messaggi
friends-your-message = Il tuo messaggio
friends-send = Invia
friends-only-players = Possono scrivere solo i giocatori.
friends-said = { $name }: { $text }
friends-read-chat = Leggi
