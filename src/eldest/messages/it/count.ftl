count-title = Conta le carte
count-game = Gioco
count-loading = Caricamento…
count-no-cards = Ancora nessuna carta
count-choose-trumps = Scegli prima il trionfo.
count-counting = Conto…
count-retrying = Ancora nessuna risposta. Riprovo…
count-total = Totale
count-this-pile = Queste carte
count-other-side = Avversari
count-the-other-side = Gli avversari
count-working = Conto
count-the-working = Il conteggio
count-working-empty = Qui comparirà ogni parte del conteggio.
count-not-whole = Il mazzetto non è ancora completo.
count-trumps = Trionfo
count-players = Giocatori
count-last-trick = Con l'ultima presa
count-these-are = Queste carte sono
count-a-pile = Le prese
count-a-declaration = Un accuso
count-pips = 8, 9, 10 al posto di J, Q, K
count-side-won = Le carte prese da una coppia.

count-typed-cards = Le carte, per iscritto
count-type-cards = Tocca le carte, o scrivile
count-type-melds = Tocca sotto, o scrivi: { $example }
count-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    }
count-card-times =
    { $name }, { $count ->
        [one] { $count } copia
       *[other] { $count } copie
    }
count-next-meld = Altra calata
count-undo = Annulla
count-clear = Svuota
count-suit-title = { CAPITAL($suit) }

count-too-long = Un elenco di carte può avere al massimo { NUMBER($most, useGrouping: "always") } caratteri.
count-too-many-copies =
    { $count ->
        [2] { $card } compare due volte, e il mazzo ne ha solo { $most }.
       *[other] { $card } compare { $count } volte, e il mazzo ne ha solo { $most }.
    }
count-not-whole-tricks =
    Una presa ha { $players } carte, quindi un mazzetto non può essere di { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    }.
count-pile-too-big = In una mano si giocano solo { $most } carte, quindi un mazzetto non può averne { $count }.
count-no-counter = { $game } non ha un mazzetto da contare: usa il segnapunti. Il conteggio delle carte è per { $games }.
count-no-declarations = { $game } non ha accusi.
count-no-last-trick = { $game } non dà punti per l'ultima presa.
count-declaration-last-trick = L'accuso si fa prima di giocare, quindi non può avere l'ultima presa.
count-needs-trumps = Nel gioco { $game } il conteggio dipende dal trionfo: indicalo, come in --trump H.
count-bad-trumps = Il trionfo deve essere { $suits }, non { $given }.
count-suit-choice = { $letter } ({ $suit })
