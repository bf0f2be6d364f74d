cli-no-such-language = La llengua ha de ser { $codes }, no { $typed }.
cli-option-form = Una opció s'escriu CLAU=VALOR, com ara { $example }, no { $typed }.
cli-in-file = { $file }: { $reason }
cli-warning = avís: { $warning }

cli-game = Joc
cli-players = Jugadors
cli-about = Descripció
cli-learn-one = Aprèn-ne un amb `eldest rules JOC` i juga-hi amb `eldest play JOC`.

cli-total = Total
cli-other-side = Els contraris

cli-you = Tu
cli-bot-names = Anna Biel Carme Dídac Eva Ferran Gal·la Hug Irene Jan Laia Marc Núria Oriol Pau
cli-seat = Lloc { $seat }
cli-seats = Llocs { $seats }
cli-labelled = { $label }: { $value }
cli-score = Punts
cli-nobody-scores = Ningú no puntua.
cli-drawn = La partida acaba en empat.

cli-dealt-by = Mà { $deal }, reparteix { $name }
cli-unfinished = La mà { $deal }, que ha repartit { $name }, no està acabada.
cli-next-move = La jugada { $move } l'ha de fer { $name }.
cli-all-legal = Totes les jugades són vàlides.
cli-not-over = La partida no s'ha acabat.

cli-no-such-deal = No hi ha cap mà { $deal } per repassar. Mans amb jugades al registre: { $deals }.
cli-nothing-to-review = Encara no s'ha pres cap decisió: no hi ha res per repassar.
cli-hands = mans
cli-deal = Mà { $deal }
cli-move = Jugada
cli-player = Jugador
cli-played = Ha jugat
cli-strong-bot = Robot fort
cli-cost = Cost
cli-the-same = el mateix
cli-cost-and-error = { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) } ± { NUMBER($error, minimumFractionDigits: 1, maximumFractionDigits: 1) }
cli-mistake = error
cli-too-close = massa igualat
cli-mistakes =
    { $mistakes ->
        [0] { $name }: cap error; decisions: { $choices }
       *[other] { $name }: errors en { $mistakes } de { $choices } decisions, amb un cost de { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) } punts
    }
cli-cost-explained = El cost és en punts respecte als contraris, ± un error estàndard.

cli-another-game = { $file } és una partida d'un altre joc: { $game }. Per reprendre-la, no posis el nom del joc.
cli-no-such-seat = El teu lloc ha d'anar de 0 a { $last }, no { $seat }.
cli-order = L'ordre de joc és { $names }.
cli-partner = Fas parella amb { $names }.
cli-type-help = Escriu ajuda per veure les ordres.
cli-deal-of =
    { $deals ->
        [0] Mà { $deal }
       *[other] Mà { $deal } de { $deals }
    }
cli-deal-over = S'ha acabat la mà { $deal }.
cli-press-enter = Prem Retorn per a la mà següent.
cli-bot-failed = El robot del lloc { $seat } ha fallat. { $error }
cli-suggests = El robot fort proposa { $move }
cli-nothing-to-undo = No has fet cap jugada que es pugui desfer.
cli-taken-back = Desfàs { $move }
cli-not-saved = No s'ha pogut desar la partida. Aquí en tens el registre:
cli-record-is-in = El registre és a { $file }
cli-to-go-on = Desada. Per continuar: eldest play --resume { $file }
cli-saved-in = Desada a { $file }
cli-cannot-save = No es pot desar a { $file }: { $reason }.
cli-try-save = Prova `desa FITXER`.
cli-backed-up = El que hi havia a { $file } s'ha guardat a { $backup }.

cli-your-turn = Et toca:
cli-your-turn-to = Et toca { $task }:
cli-not-your-turn = No et toca.
cli-enter = (Retorn)
cli-any-card = qualsevol carta
cli-with-signals = { $cards }, sense senyal o amb { $signals }
cli-or = o
cli-range = de { $least } a { $most }
cli-type-a-move = Escriu una jugada, o ajuda.
cli-turn-over = El teu torn s'acaba abans de { $typed }, i per això no s'ha fet res.
cli-help =
    Escriu una jugada: una carta (1O, as d'oros, deu de cors) o paraules (aposto 8, trumfo copes).
    Pots descartar o mostrar diverses cartes en una línia: descarto 4c 2c 3s.
    Si només hi ha una jugada vàlida, es fa amb Retorn.

cli-command-help = ajuda
cli-command-moves = jugades
    .does = llista les jugades vàlides
cli-command-look = taula, punts, cartes
    .does = torna a mostrar la taula
cli-command-history = historial
    .does = mostra com ha anat aquesta mà
cli-command-hint = consell
    .does = pregunta què faria el robot fort
cli-command-undo = desfés
    .does = desfà la teva última jugada
cli-command-rules = regles
    .does = mostra les regles
cli-command-save = desa
    .does = tria el fitxer (cada jugada es desa igualment)
cli-command-quit = surt, sortir
    .does = surt; també amb Ctrl-C i Ctrl-D
cli-file = FITXER

cli-to-target = (a { $target })
cli-bid = Aposta
cli-bid-of =
    { $bid ->
        [all] { $name }, totes
       *[other] { $name }, { $bid }
    }
cli-bid-for-stake = { $name }, { $points } punts, s'hi juga { $stake }
cli-all-bids = Apostes
cli-stakes = En joc
cli-carried = Pendents
cli-folded = Retirats
cli-trumps = Trumfo
cli-none = cap
cli-turn-up = Girada
cli-widow = Vídua
cli-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartes
    }
cli-taken = Guanyat
cli-tricks =
    { $count ->
        [one] { $count } basa
       *[other] { $count } bases
    }
cli-points =
    { $count ->
        [one] { $count } punt
       *[other] { $count } punts
    }
cli-for-game = { $count } per al joc
cli-trick = Basa
cli-in-trick =
    { $winning ->
        [true] { $name } { $card } (guanya)
       *[false] { $name } { $card }
    }
cli-discard = Descart
cli-down-to = de { $held } cartes a { $keep }
cli-hand = Cartes

cli-turned-up = Es gira { $card }
cli-scores = { $who } { $points }: { $item }
cli-deals =
    { $person ->
        [you] Reparteixes tu
       *[one] Reparteix { $who }
    }
cli-wins =
    { $person ->
        [you] Guanyes tu.
        [yours] { $who } guanyeu.
        [one] { $who } guanya.
       *[other] { $who } guanyen.
    }
cli-wins-match =
    { $person ->
        [you] Guanyes la partida.
        [yours] { $who } guanyeu la partida.
        [one] { $who } guanya la partida.
       *[other] { $who } guanyen la partida.
    }
cli-plays =
    { $person ->
        [you] Jugues { $move }
       *[other] { $who } juga { $move }
    }
cli-bids =
    { $person ->
        [you] Apostes { $move }
       *[other] { $who } aposta { $move }
    }
cli-passes =
    { $person ->
        [you] Passes
       *[other] { $who } passa
    }
cli-shows =
    { $person ->
        [you] Mostres { $move }
       *[other] { $who } mostra { $move }
    }
cli-discards =
    { $person ->
        [you] Descartes { $move }
       *[other] { $who } descarta { $move }
    }
cli-discards-unseen =
    { $person ->
        [you] Descartes
       *[other] { $who } descarta
    } { $count ->
        [one] una carta
       *[other] { $count } cartes
    } { $seen ->
        [0] de cap per avall
       *[other] de cap per avall, i { $move }
    }
cli-draws =
    { $person ->
        [you] Robes { $move }
       *[other] { $who } roba { $move }
    }
cli-keeps =
    { $person ->
        [you] Et quedes les cartes
       *[other] { $who } es queda les cartes
    }
cli-is-done =
    { $person ->
        [you] Has acabat
       *[other] { $who } ha acabat
    }
cli-declares =
    { $person ->
        [you] Declares
       *[other] { $who } declara
    }
cli-doubles =
    { $person ->
        [you] Dobles
       *[other] { $who } dobla
    }
cli-folds =
    { $person ->
        [you] Et retires
       *[other] { $who } es retira
    }
cli-says =
    { $person ->
        [you] Dius «{ $move }»
       *[other] { $who } diu «{ $move }»
    }
cli-names-trumps =
    { $person ->
        [you] Cantes { $suit }
       *[other] { $who } canta { $suit }
    }
cli-names-no-trumps =
    { $person ->
        [you] Cantes sense trumfo
       *[other] { $who } canta sense trumfo
    }
cli-gets =
    { $person ->
        [you] Reps { $move }
       *[other] { $who } rep { $move }
    }
cli-takes-trick =
    { $person ->
        [you] Fas la basa
       *[other] { $who } fa la basa
    }
cli-gets-unseen =
    { $person ->
        [you] Reps
       *[other] { $who } rep
    } { $count ->
        [one] una carta
       *[other] { $count } cartes
    }
cli-holds =
    { $person ->
        [you] Respons:
       *[other] { $who } respon:
    } { $count ->
        [0] cap
       *[other] { $count }
    }
