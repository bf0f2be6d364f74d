service-no-such-document =
    Qui non c'è questo { $kind ->
        [sheet] foglio
        [event] torneo
       *[table] tavolo
    }. Controlla il link.
service-unreadable =
    Questa versione di Eldest non sa leggere questo { $kind ->
        [sheet] foglio
        [event] torneo
       *[table] tavolo
    }.
service-too-many-changes =
    Questo { $kind ->
        [sheet] foglio
        [event] torneo
       *[table] tavolo
    } ha avuto { NUMBER($count, useGrouping: "always") } modifiche, che è il limite.
service-changed-in-store =
    Questo { $kind ->
        [sheet] foglio
        [event] torneo
       *[table] tavolo
    } è cambiato nell'archivio. Riprova.
service-link-holds-no-place =
    Questo link non dà accesso, o non più, a questo { $kind ->
        [sheet] foglio
        [event] torneo
       *[table] tavolo
    }.
service-too-many-watchers =
    Questo { $kind ->
        [sheet] foglio
        [event] torneo
       *[table] tavolo
    } ammette { $most } spettatori.
service-too-many-tabs =
    Questo { $kind ->
        [sheet] foglio
        [event] torneo
       *[table] tavolo
    } ammette { $most } schede aperte.
service-too-many-new =
    Troppi { $kind ->
        [sheet] fogli
        [event] tornei
       *[table] tavoli
    } nuovi: il limite è di { $most } all'ora.
service-too-many-open =
    Il server è pieno: ammette { $most } { $kind ->
        [sheet] fogli
        [event] tornei
       *[table] tavoli
    } aperti.
service-place-given-up = Questo posto è stato lasciato, o è passato a qualcun altro.
service-connect-again = Collegati di nuovo.
service-only-scorer = Solo il link di chi segna può modificare questo foglio.

service-game-or-record = Indica un gioco, o una trascrizione da cui ripartire.
service-record-has-options = Una trascrizione ha già opzioni e punteggi, quindi non indicarli.
service-record-of-other-game = Quella trascrizione è di { $game } per { $players } giocatori.
service-record-is-over = Quella partita è finita, quindi non resta nulla da giocare.
service-needs-human-seat = Uno dei posti deve essere "human": è il tuo.
service-wrong-seat-count = La partita è per { $players } giocatori, ma seats ne elenca { $seats }.
service-not-an-option = '{ $name }' non è un'opzione di nessun gioco.
service-option-too-large = Su questo server { $name } può essere al massimo { NUMBER($most, useGrouping: "always") }.
service-score-too-large = Su questo server un punteggio può essere al massimo { NUMBER($most, useGrouping: "always") }.
service-no-such-bot = Qui non c'è un bot chiamato '{ $name }'. Scegli tra { $bots }.
service-bot-strong = Ragiona in anticipo, come un giocatore da torneo.
service-bot-casual = Gioca subito, con un normale senso delle carte.
service-bot-random = Fa una mossa regolare qualsiasi.
service-bot-of-host = Offerto da chi gestisce questo server.

service-needs-seat = Serve un posto. Invia il suo codice come 'Authorization: Bearer TOKEN'.
service-link-holds-no-seat = Questo link non dà un posto a questo tavolo. Forse il posto è passato ad altri.
service-no-such-seat = Questo posto non esiste: vanno da 0 a { $last }.
service-seat-taken = Quel posto è di { $name }.
service-seat-taken-free-it = Quel posto è di { $name }. Prima liberalo.
service-table-full = Tutti i posti sono occupati. Puoi comunque guardare.
service-only-host-seats-bot = Solo il capotavola può far sedere un bot.
service-only-host-frees-seat = Solo il capotavola può liberare il posto di un altro.
service-only-host-swaps = Solo il capotavola può cambiare i posti.
service-only-host-starts = Solo il capotavola può cominciare la partita.
service-only-host-deletes = Solo il capotavola può eliminare il tavolo.
service-only-host-passes-role = Solo il capotavola può nominarne un altro.
service-host-must-be-person = Il capotavola deve essere una persona seduta al tavolo.
service-host-not-long-away = { $name } è capotavola, e non è assente da molto.
service-too-late-to-swap = Le carte sono già state date: è tardi per cambiare posto.
service-seat-still-free = C'è ancora un posto libero. Aspetta qualcuno, o dallo a un bot.
service-stand-in-not-playing = Un bot può subentrare solo a partita in corso.
service-stand-in-no-person = In quel posto non c'è una persona da sostituire.
service-has-not-left = { $name } non ha lasciato il tavolo.
service-only-own-seat-back = Un posto può riprenderlo solo il suo giocatore.
service-from-next-deal = Questa mano la finisce un bot. Il posto è tuo dalla prossima.

service-notice-hand-taken = { $name } ha preso le carte di un altro durante la mano { $deal }.
service-notice-hand-to-bot = { $name }, un bot, ha preso le carte di un altro durante la mano { $deal }.
service-notice-seat-promised = { $name } prende il posto di { $bot } dalla prossima mano.
service-notice-seat-freed = Il capotavola ha liberato il posto di { $name }.
service-notice-left = { $name } ha lasciato il tavolo.
service-notice-host = Ora è capotavola { $name }.

service-stale = Il tavolo è andato avanti: è alla versione { $version }.
service-not-started = La partita non è ancora cominciata.
service-match-over = La partita è finita.
service-not-over = Questa partita non è ancora finita.
service-turn-of = Tocca a { $name }, non a te.
service-not-your-turn = Non tocca a te.
service-hints-off = A questo tavolo i consigli non sono permessi.
service-no-such-deal =
    Quella mano conclusa non esiste: { $count ->
        [one] ne è stata giocata { $count }.
       *[other] ne sono state giocate { $count }.
    }

service-take-back-cards-seen = Dopo quella mossa si sono viste delle carte, quindi non si può annullare.
service-take-back-absent = { $name } non è al tavolo per accettare.
service-take-back-pending = Si sta già decidendo se annullare una mossa.
service-take-back-asked-before = Hai già chiesto di annullare quella mossa.
service-take-back-no-move = In questa mano non hai mosse da annullare.
service-take-back-not-asked = Nessuno sta chiedendo di annullare una mossa.
service-take-back-agreed = Tutti d'accordo: { $name } annulla la mossa.
service-take-back-refused = { $name } ha detto di no, quindi la mossa resta.
service-take-back-withdrawn = { $name } ha ritirato la richiesta, quindi la mossa resta.
service-take-back-lapsed = Non tutti hanno risposto in tempo, quindi la mossa resta.
service-take-back-overtaken = Il gioco è andato avanti, quindi la mossa resta.

service-record-too-large = Quella trascrizione è troppo grande: qui il limite è di { $kilobytes } kB. `eldest check` ed `eldest review` ne accettano di più grandi.
service-record-or-file = Indica una trascrizione oppure un file.
service-table-or-record = Indica un tavolo oppure una trascrizione.
service-not-base64 = Il file deve essere in Base64.
service-no-guide = { $game } non ha una mano guidata. Ce l'hanno questi giochi: { $others }.

service-line-has-controls =
    Un { $what ->
        [message] messaggio
        [title] titolo
       *[name] nome
    } non può contenere caratteri di controllo.
service-line-blank =
    Un { $what ->
        [message] messaggio
        [title] titolo
       *[name] nome
    } non può essere vuoto.
service-line-too-long =
    Un { $what ->
        [message] messaggio
        [title] titolo
       *[name] nome
    } può avere al massimo { $most } caratteri.

service-wrong-type = «{ $field }» deve essere { $expected }.
service-kind-bool = true o false
service-kind-int = un numero intero
service-kind-float = un numero
service-kind-str = un testo
service-kind-list = un elenco
service-kind-dict = un oggetto JSON
service-not-a-choice = «{ $field }» deve essere { $choices }.
service-too-small = «{ $field }» deve essere almeno { NUMBER($least, useGrouping: "always") }.
service-too-big = «{ $field }» può essere al massimo { NUMBER($most, useGrouping: "always") }.
service-huge-number = «{ $field }» è un numero davvero troppo grande.
service-text-too-long = «{ $field }» può avere al massimo { NUMBER($most, useGrouping: "always") } caratteri.
service-text-too-short = «{ $field }» è troppo corto: la lunghezza minima è { $least }.
service-too-many-items = «{ $field }» può avere al massimo { $most } elementi.
service-too-few-items = «{ $field }» ha troppo pochi elementi: il minimo è { $least }.
service-not-a-code = «{ $field }» deve avere da 1 a { $most } lettere, cifre, trattini o trattini bassi.
service-broken-text = «{ $field }» contiene un carattere rovinato. Riscrivilo o incollalo di nuovo.
service-unknown-field = «{ $field }» qui è sconosciuto. I campi sono { $known }.
service-missing-field = Manca «{ $field }».
service-not-json = La richiesta non è JSON valido.
service-not-json-object = Invia un oggetto JSON, con Content-Type: application/json.
service-not-bearer = Invia il codice come 'Authorization: Bearer TOKEN'.
service-bad-idempotency-key = Una Idempotency-Key deve avere da { $least } a { $most } caratteri casuali.
service-no-such-route = L'API non ha questo percorso. /openapi.json li elenca tutti.
service-no-such-page = Qui non c'è questa pagina. Controlla il link.
service-wrong-method = Quel metodo non si può usare a questo indirizzo.
service-bad-hello = Comincia inviando { "{" }"token": "…"{ "}" }, oppure { "{}" } per guardare.

service-how-to-invite = Questo server è raggiungibile solo da questo computer. Per gli amici sullo stesso Wi-Fi, fermalo ed esegui `eldest serve --host 0.0.0.0`. Per gli amici lontani, apri un tunnel e dai il suo indirizzo a `eldest serve --public-url`. I tuoi tavoli ci saranno ancora.
service-unknown-host-name = Questo server non risponde al nome '{ $name }'. Per usare quel nome, avvialo con --public-url.
service-other-site = La pagina di un altro sito non può usare questo server. Se quello è l'indirizzo del server stesso, avvialo con --public-url.
service-too-many-requests = Troppe richieste: il limite è di { $most } al secondo.
service-too-many-costly = Troppe richieste di questo tipo: il limite è di { $most } al minuto.
service-too-much-chat = Più piano: il limite è di { $most } messaggi al minuto.
service-too-many-pings = Troppi messaggi: il limite è di { $most } al secondo.
service-too-many-connections = Il server è pieno: ammette { $most } connessioni.
service-too-many-own-connections = Il tuo indirizzo ha { $most } connessioni aperte, che è il limite. Chiudi qualche scheda.
service-request-cut-off = La richiesta si è interrotta.
service-request-too-slow = La richiesta non è arrivata entro { $seconds } secondi.
service-request-too-large = La richiesta è troppo grande: il limite è di { NUMBER($bytes, useGrouping: "always") } byte.
service-headers-too-large = Le intestazioni di una richiesta possono avere al massimo { NUMBER($bytes, useGrouping: "always") } byte.
service-fell-behind = Questa connessione è rimasta troppo indietro.
service-bots-busy = I bot sono occupati. Riprova tra poco.
service-bot-failed = Il bot non è riuscito a finire di pensare. Riprova.
service-database-failed = Al momento il server non può usare il suo archivio; forse il disco è pieno. Quel che è stato giocato non è perso. Riprova tra poco.
service-database-slow = L'archivio del server non risponde. Quel che è stato giocato non è perso. Riprova tra poco.
service-presence-unknown = Al momento il server non sa chi è in linea. Riprova tra poco.
service-fault = Il server ha un guasto. Il suo registro dice di più.
