record-at-line = riga { $line }: { $reason }
record-at-deal = mano { $deal } (riga { $line }): { $reason }
record-at-move = mano { $deal }, mossa { $move } (riga { $line }): { $reason }
record-in-hand = Tra le carte di { $who }, { $reason }
record-in-hands = Tra le carte dei giocatori, { $reason }
record-in-stock = Nel tallone, { $reason }

record-seat = Posto { $seat }
record-named-seat = { $name } (posto { $seat })

record-not-text-or-bytes = Una trascrizione va data come testo o come byte, non come { $typed }.
record-too-large = La trascrizione è troppo grande: il limite è di { $megabytes } MB ({ NUMBER($bytes, useGrouping: "always") } byte).
record-rich-text = Questo è testo formattato. Salva la trascrizione come testo semplice.
record-document = Questo è un documento di videoscrittura o un archivio. Salva la trascrizione come testo semplice.
record-pdf = Questo è un PDF. Salva la trascrizione come testo semplice.
record-damaged = Questo non è un file di testo, oppure è danneggiato.

record-ends-early = La trascrizione finisce dove dovrebbe esserci { $wanted }: forse è stata troncata.
record-unexpected = Dovrebbe esserci { $wanted }, ma c'è { $typed }.
record-unexpected-line-end = Dovrebbe esserci { $wanted }, ma la riga finisce.
record-want-line-end = la fine della riga
record-want-heading = un'intestazione come [[deal]]
record-want-heading-end = { $brackets } a chiudere l'intestazione
record-want-pair = una riga nella forma chiave = valore, come game = "don"
record-want-value = il valore di { $key }
record-want-item = un elemento dell'elenco, o la ] che lo chiude
record-want-brace = una { "}" } di chiusura
record-deals-twice = Le mani sono già indicate alla riga { $line }.
record-key-twice = { $key } compare già alla riga { $line }.
record-deal-line-missing = Manca forse una riga [[deal]] più sopra?
record-keep-one = Tienine una sola.
record-too-deep = Ci sono più parentesi una dentro l'altra di quante una trascrizione possa averne.
record-no-opening-quote = { $typed } ha le virgolette di chiusura, ma non quelle di apertura.
record-no-closing-quote = Il testo che comincia qui non ha le virgolette di chiusura.
record-text-cut-off = Il testo che comincia qui non ha le virgolette di chiusura: forse la trascrizione è stata troncata.
record-list-cut-off = L'elenco che comincia qui non ha la ] di chiusura: forse la trascrizione è stata troncata.
record-list-unclosed = L'elenco che comincia qui va chiuso con ] prima della riga { $line }.

record-needs-text = { $what }: serve un testo tra virgolette, non { $typed }.
record-needs-number = { $what }: serve un numero intero, non { $typed }.
record-a-list = un elenco
record-a-table = una tabella
record-what-game = Il gioco
record-what-format = Il formato
record-what-language = La lingua
record-what-players = Il numero di giocatori
record-what-score = Un punteggio
record-what-name = Un nome
record-what-title = Il titolo
record-what-date = La data
record-what-dealer = Il mazziere
record-what-hands = Le carte dei giocatori
record-what-card = Una carta
record-what-move = Una mossa
record-key-belongs-on-top = { $key } va in cima alla trascrizione, sopra [options] e [[deal]].
record-key-belongs-to-deal = { $key } appartiene a una mano: mettici sopra una riga [[deal]].
record-key-is-option = { $key } è un'opzione: mettila sotto una riga [options], prima delle mani.
record-no-such-key = Una trascrizione non ha la chiave { $key }.
record-no-such-deal-key = Una mano non ha la chiave { $key }.
record-keys = Le sue chiavi sono { $keys }.

record-empty = La trascrizione è vuota. Dovrebbe cominciare con una riga come game = "don".
record-no-game = La trascrizione non dice qual è il gioco. Dovrebbe cominciare con una riga come game = "don".
record-newer-format = La trascrizione è nel formato { $format }, più recente di questo programma, che legge fino al formato { $newest }. Aggiorna Eldest per aprirla.
record-no-such-format = Il formato { $format } non esiste. Scrivi format = { $newest }.
record-no-such-language = La lingua deve essere { $codes }, non { $typed }.
record-say-language = Oppure indica in cima in che lingua sono le carte, per esempio language = "it".
record-players-listed = players è il numero dei giocatori, per esempio 4. I loro nomi vanno in names = [...].
record-options-form = Le opzioni vanno sotto una riga [options], con una chiave = valore per riga.
record-option-one-value = L'opzione { $key } vuole un solo valore, non { $typed }.
record-names-count =
    names ha { $count ->
        [one] { $count } nome
       *[other] { $count } nomi
    } per { $players } giocatori.
record-one-for-each-seat = Indicane uno per ogni posto.
record-one-for-each-seat-or-players = Indicane uno per ogni posto, oppure scrivi players = { $count } in cima.

record-deal-form = Ogni mano comincia con una riga [[deal]], e ha sotto le sue chiavi.
record-deal-after-end = La partita è finita con la mano { $deal }, quindi non può seguirne un'altra.
record-deal-unfinished =
    La mano si ferma dopo { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }, quando tocca a { $who } { $task }, ma ne segue un'altra. Solo l'ultima mano può essere incompleta.
record-no-dealer = La prima mano deve dire chi ha dato le carte: aggiungi una riga dealer = N, con un posto da 0 a { $last }.
record-no-such-dealer = Il mazziere deve essere un posto da 0 a { $last }, non { $typed }.
record-wrong-dealer = Secondo le regole ora il mazziere è { $due }, non { $who }. Scrivi dealer = { $seat }, o controlla se manca una mano.
record-no-hands = La mano non ha hands = [...]: forse la trascrizione è stata troncata.
record-too-many-copies =
    { $card } compare { $times ->
        [2] due volte
       *[other] { $times } volte
    }, { $places }, ma il mazzo ne ha solo { $copies }.
record-place-hand = tra le carte di { $who }
record-place-stock = nel tallone
record-not-listed = Non compaiono: { $cards }.
record-hand-size =
    { $who } ha { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    }, ma ogni giocatore ne riceve { $size }.
record-later-cards = Quelle prese in seguito vanno in stock.
record-cards-count =
    hands elenca { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    }, ma { $players } giocatori con { $size } carte fanno { $total }. Metti tra virgolette le carte di ciascuno: hands = ["...", "..."].
record-hands-count =
    hands elenca { $count ->
        [one] { $count } gruppo
       *[other] { $count } gruppi
    } di carte per { $players } giocatori.
record-stock-short =
    Questa mossa richiede { $needed ->
        [one] { $needed } carta
       *[other] { $needed } carte
    } del tallone, ma la trascrizione { $listed ->
        [0] non ne elenca nessuna
       *[other] ne elenca { $listed }
    }. Indicale in stock = "...", a partire da quella in cima.
record-stock-left = Le carte che non compaiono sono { $cards }.

record-match-won = La partita è già vinta, quindi { $typed } è una mossa di troppo. Togli le mosse da qui in poi.
record-deal-over = La mano è già finita, quindi { $typed } è una mossa di troppo. Manca forse una riga [[deal]] prima?
record-cannot-say = { $who } non può dire { $typed }.
record-no-such-move = { $who } dice { $typed }, che non è una mossa del gioco { $game }.
record-cannot-move = { $who } non può fare la mossa { $typed }.
record-revokes = { $who } fa rifiuto con { $card }.
record-cannot-play = { $who } non può giocare { $card }.
record-out-of-turn = { $who } gioca { $card } fuori turno, a meno che qui non manchi una mossa: tocca a { $due }.
record-already-played = { $who } non può giocare { $card }: è una carta già uscita nella presa { $trick }.
record-in-no-hand = { $who } non può giocare { $card }, che nessuno ha in mano.
