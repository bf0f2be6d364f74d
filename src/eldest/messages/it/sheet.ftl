sheet-title = Segnapunti
sheet-page-title = Segnapunti di { $game }
sheet-lead = Per chi gioca con carte vere. Indica com'è andata ogni mano, e il foglio fa i conti.
sheet-keep-score = Segna i punti con carte vere
sheet-new-sheet = Un foglio nuovo
sheet-loading = Caricamento…
sheet-game = Gioco
sheet-start = Comincia il foglio
sheet-your-sheets = I tuoi fogli
sheet-list-unsent =
    { $count ->
        [one] { $count } voce ancora da inviare
       *[other] { $count } voci ancora da inviare
    }
sheet-list-refused =
    { $count ->
        [one] { $count } voce non inviata: apri il foglio per sistemarla
       *[other] { $count } voci non inviate: apri il foglio per sistemarle
    }
sheet-forget-named = Dimentica { $game }
sheet-forget-question = Dimenticare questo foglio di { $game }?
sheet-forget-help = Il foglio resta, ma per modificarlo ancora ti servirà il link di chi segna.
sheet-forget-help-follower = Il foglio resta, e potrai riaprirlo con il suo link.
sheet-forget-unsent =
    { $count ->
        [one] { $count } voce non è stata inviata, e andrebbe persa.
       *[other] { $count } voci non sono state inviate, e andrebbero perse.
    }
sheet-forget-it = Dimenticalo
sheet-forget-anyway = Dimenticalo lo stesso
sheet-open-it = Aprilo
sheet-delete = Elimina il foglio
sheet-delete-question = Eliminare questo foglio di { $game }?
sheet-delete-help = Viene eliminato per tutti, e non si può recuperare.
sheet-delete-it = Eliminalo

sheet-heading = Nomi e regole della casa
sheet-heading-help = Dopo una modifica si rifanno i conti di tutto il foglio.
sheet-names = Nomi
sheet-player-number = Giocatore { $number }
sheet-order-left = Nell'ordine di gioco, che gira verso sinistra.
sheet-order-right = Nell'ordine di gioco, che gira verso destra.
sheet-partners-opposite = I compagni siedono di fronte: 1 con 3, e 2 con 4.
sheet-who-deals-first = Chi è il primo mazziere?
sheet-league-penalties = Penalità di campionato
sheet-league-penalties-help = Un rifiuto, o una carta fuori turno, costa punti.
sheet-legs = Manche
sheet-legs-help = In quante manche si gioca la partita.
sheet-legs-in-figures = Scrivi il numero di manche in cifre, da 1 a { $most }.
sheet-house-rules = Regole della casa
sheet-start-from-score = Parti da un punteggio
sheet-score-in-figures = Scrivi il punteggio iniziale di { $name } come numero intero, in cifre.
sheet-same-name = Due giocatori si chiamano { $name }. Aggiungi un'iniziale per distinguerli.
sheet-bad-dealer = Il primo mazziere è un posto da 0 a { $last }.
sheet-bad-legs = Una partita ha da 1 a { $most } manche.
sheet-no-leagues = Le manche e le penalità di campionato valgono per { $games }.
sheet-partners-one-score = { $names } giocano insieme, quindi hanno un solo punteggio.
sheet-keeps-its-game = In un foglio non si cambiano il gioco e il numero di giocatori. Cominciane un altro.

sheet-opening = Apro il foglio…
sheet-opens-with-signal = Non c'è campo. Il foglio si aprirà appena torna.
sheet-all-sheets = Tutti i fogli
sheet-the-score = Il punteggio
sheet-legs-won = Manche vinte: { $count }
sheet-leg-of = Manche { $leg } di { $legs }
sheet-deal-number = Mano { $number }
sheet-deal-of = Mano { $number } di { $length }
sheet-deals-now = Dà le carte { $name }
sheet-game-is = Si va a { $target }
sheet-score-was = era { $score }
sheet-total-unknown = Il totale arriva dopo l'invio
sheet-total-with-unsent = Con le voci non inviate
sheet-total-without-waiting = Senza le voci in attesa
sheet-ended-unconfirmed = Partita finita, appena inviate le voci
sheet-offline = Niente campo: le voci restano salvate
sheet-offline-follower = Niente campo: forse non è aggiornato
sheet-offline-unsent =
    Niente campo: { $count ->
        [one] { $count } voce
       *[other] { $count } voci
    } da inviare
sheet-waiting-to-be-sent =
    { $count ->
        [one] { $count } voce
       *[other] { $count } voci
    } in attesa di invio
sheet-last-entry = Ultima: { $entry }
sheet-following = Segui in diretta
sheet-wins =
    { $players ->
        [one] Vince { $name }
       *[other] Vincono { $name }
    }
sheet-wins-leg =
    { $players ->
        [one] { $name } vince la manche { $leg }
       *[other] { $name } vincono la manche { $leg }
    }
sheet-wins-by-legs =
    { $players ->
        [one] { $name } vince
       *[other] { $name } vincono
    } per { $won } manche a { $lost }
sheet-finish-level = { $names } finiscono pari
sheet-draw = Pareggio: { $names } finiscono pari
sheet-leg-is-drawn = La manche { $leg } finisce pari
sheet-leg-unfinished = La manche { $leg } non ha un vincitore, quindi la partita non si può decidere. Correggi le sue voci, o aggiungi quel che manca.
sheet-add-to-leg = Aggiungi alla manche { $leg }
sheet-entries-not-counted =
    Dopo una correzione, { $count ->
        [one] { $count } voce non si può
       *[other] { $count } voci non si possono
    } contare.
sheet-who-owes-whom = Chi deve a chi
sheet-owes = { $payer } deve a { $payee }
sheet-chips =
    { $count ->
        [one] { $count } gettone
       *[other] { $count } gettoni
    }
sheet-all-square = Conti in pari.

sheet-score-a-deal = Segna una mano
sheet-peg-for = Segna per { $name }
sheet-undo = Annulla
sheet-redo = Ripristina
sheet-play-again = Gioca ancora
sheet-rules = Regole
sheet-count-cards = Conta le carte
sheet-share = Condividi
sheet-share-title = Condividi questo foglio
sheet-follow-link = Link per seguire in diretta
sheet-follow-link-help = Chi lo ha può leggere il foglio, ma non modificarlo.
sheet-follow-code = Il link per seguire
sheet-scorer-link = Il link di chi segna
sheet-scorer-link-help = Permette di segnare i punti da un altro telefono.
sheet-download-csv = Scarica in CSV

sheet-deal-by-deal = Mano per mano
sheet-nothing-scored = Non è stato ancora segnato nulla.
sheet-not-sent-yet = Ancora da inviare
sheet-dealt = Mazziere: { $name }
sheet-leg-number = Manche { $leg }
sheet-leg-won-by = Manche { $leg }: vinta da { $name }
sheet-leg-drawn = Manche { $leg }: pari
sheet-leg-nobody-reached = Manche { $leg }: nessuno è arrivato a { $target }
sheet-leg-begins = Comincia la manche { $leg }
sheet-correct-prefix = Correggi:
sheet-not-counted = Non contata. { $reason }
sheet-entry-answers = { $title }: { $answers }
sheet-answer = { $question } { $answer }
sheet-the-rest = il resto
sheet-removing-entry = Eliminazione di una voce
sheet-entry = Voce
sheet-share-of = { $name } { $number }
sheet-shares = { $shares }

sheet-save = Salva
sheet-saving = Salvo…
sheet-save-anyway = Salva lo stesso
sheet-same-as-last = È uguale all'ultima voce, che è già stata salvata. Contarla una seconda volta?
sheet-not-saved = Non salvata. { $reason }
sheet-leave-one-blank = { $total } in tutto. Lascia vuota una casella, e avrà il resto.
sheet-from-to = Da { $least } a { $most }.
sheet-type-the-cards = Scrivi le carte
sheet-correct-entry = Correggi una voce
sheet-correct-title = Correggi: { $title }
sheet-change-to = Cambia in: { $title }
sheet-insert-before = Inserisci prima: { $title }
sheet-insert-before-entry = Inserisci prima di «{ $entry }»
sheet-remove-entry = Elimina questa voce
sheet-tap-again = Tocca ancora per eliminarla
sheet-form-deal = Mano
sheet-form-end-deal = Chiudi la mano
sheet-form-peg = Segna
sheet-form-next-leg = Prossima manche
sheet-next-leg-dealer-help = Se non scegli, il mazzo passa come al solito.
sheet-points-scored = Punti fatti
sheet-who-pegs = Chi segna?
sheet-for-what = Per che cosa?
sheet-pegged-to = { $counter } a { $name }
sheet-already-pegged =
    { $count ->
        [1] { $counter }: risulta già una volta in questa mano.
       *[other] { $counter }: risulta già { $count } volte in questa mano.
    }

sheet-question-needs-answer = { $question } Serve una risposta.
sheet-answer-must-be-one-of = { $question } La risposta deve essere { $values }, non { $given }.
sheet-needs-answer = { $label }: serve una risposta.
sheet-must-be-one-of = { $label }: la risposta deve essere { $values }, non { $given }.
sheet-must-be-list = { $label }: serve un elenco di non più di { $most } elementi.
sheet-must-be-between = { $label }: serve un numero da { NUMBER($least, useGrouping: "always") } a { NUMBER($most, useGrouping: "always") }, non { $given }.
sheet-must-be-numbers = { $label }: serve un elenco di { $count } numeri.
sheet-must-be-cards = { $label }: serve un elenco di carte.
sheet-no-number-for = { $label }: manca il numero per { $names }.
sheet-only-one-blank = Si può lasciare vuota una sola casella.
sheet-too-many =
    { $label }: la somma è { $given }, ma in una mano deve fare { $total }. { $count ->
        [one] Ne avanza { $count }.
       *[other] Ne avanzano { $count }.
    }
sheet-too-few =
    { $label }: la somma è { $given }, ma in una mano deve fare { $total }. { $count ->
        [one] Ne manca { $count }.
       *[other] Ne mancano { $count }.
    }
sheet-no-such-field = Il modulo { $form } non ha il campo { $field }.
sheet-no-such-form = Questo foglio non ha il modulo { $form }.
sheet-match-already-won = La partita è già stata vinta.
sheet-leg-already-won = La manche è già stata vinta.
sheet-already-drawn = L'ultima mano è stata giocata, ed è finita pari.
sheet-all-legs-played = Tutte le manche ({ $legs }) sono state giocate.
sheet-leg-not-won = La manche { $leg } non è ancora stata vinta.
sheet-ends-its-deal = Quella voce chiude la sua mano, che altrimenti si unirebbe alla successiva. Modificala, invece.
sheet-entry-removed = La voce a cui si riferisce è stata eliminata.
sheet-overtaken = Qualcun altro ha modificato il foglio mentre scrivevi questa voce.
sheet-too-many-edits = Un foglio ammette { NUMBER($most, useGrouping: "always") } modifiche. Cominciane un altro da questo punteggio.
sheet-too-many-entries = Un foglio contiene { NUMBER($most, useGrouping: "always") } voci. Cominciane un altro da questo punteggio.
sheet-entry-too-long = Una voce può avere al massimo { NUMBER($most, useGrouping: "always") } caratteri.
sheet-later-format = Questo foglio ha il formato { $format }, e questa versione legge fino al formato { $most }.

sheet-not-accepted = Una voce non è stata accettata
sheet-later-entries-wait =
    { $count ->
        [one] { $count } voce successiva è al sicuro, e aspetta questa.
       *[other] { $count } voci successive sono al sicuro, e aspettano questa.
    }
sheet-correct-it = Correggila
sheet-try-again = Riprova
sheet-discard-it = Eliminala
sheet-discard-all =
    { $count ->
        [2] Eliminale entrambe
       *[other] Eliminale tutte e { $count }
    }
sheet-discard-question =
    { $count ->
        [one] Eliminare questa voce?
       *[other] Eliminare queste { $count } voci?
    }
sheet-discard-them = Eliminale
sheet-and-more =
    { $count ->
        [one] e un'altra
       *[other] e altre { $count }
    }
sheet-start-leg-anyway = Comincia comunque la prossima manche
sheet-start-leg-with-it = Usala per cominciare la prossima manche
sheet-overtaken-title = È già stata segnata?
sheet-overtaken-theirs = Qualcun altro ha appena segnato:
sheet-overtaken-yours = La tua non è ancora contata: { $entry }
sheet-discard-mine = Elimina la mia
sheet-add-mine-too = Aggiungi anche la mia

sheet-csv-leg = Manche
sheet-csv-deal = Mano
sheet-csv-dealer = Mazziere
sheet-csv-note = Nota
sheet-csv-change = Variazione per { $name }
sheet-csv-score = Punteggio di { $name }
sheet-csv-dealt-by = Carte date da { $name }
sheet-csv-entry = { $title }: { $text }
sheet-csv-not-counted = Non contata: { $reason }
sheet-csv-won-by = Vinta da { $names }
sheet-csv-draw = Pareggio
