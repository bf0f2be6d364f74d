sheet-title = Full de punts
sheet-page-title = { $game }: full de punts
sheet-lead = Per a una partida amb cartes de debò. Digues què ha passat a cada mà, i el full fa els comptes.
sheet-keep-score = Anota una partida de debò
sheet-new-sheet = Full nou
sheet-loading = Carregant…
sheet-game = Joc
sheet-start = Comença el full
sheet-your-sheets = Els teus fulls
sheet-list-unsent =
    { $count ->
        [one] { $count } anotació per enviar
       *[other] { $count } anotacions per enviar
    }
sheet-list-refused =
    { $count ->
        [one] { $count } anotació no enviada: obre el full per arreglar-ho
       *[other] { $count } anotacions no enviades: obre el full per arreglar-ho
    }
sheet-forget-named = Oblida { $game }
sheet-forget-question = Vols oblidar aquest full ({ $game })?
sheet-forget-help = El full es conserva, però per tornar-lo a canviar et caldrà l'enllaç de qui anota.
sheet-forget-help-follower = El full es conserva, i es pot tornar a obrir amb l'enllaç.
sheet-forget-unsent =
    { $count ->
        [one] Hi ha { $count } anotació per enviar, que es perdria.
       *[other] Hi ha { $count } anotacions per enviar, que es perdrien.
    }
sheet-forget-it = Oblida'l
sheet-forget-anyway = Oblida'l igualment
sheet-open-it = Obre'l
sheet-delete = Esborra el full
sheet-delete-question = Vols esborrar aquest full ({ $game })?
sheet-delete-help = S'esborra per a tothom, i no es pot recuperar.
sheet-delete-it = Esborra'l

sheet-heading = Noms i regles de la casa
sheet-heading-help = Després d'un canvi es torna a sumar tot el full.
sheet-names = Noms
sheet-player-number = Jugador { $number }
sheet-order-left = En ordre de joc, que va cap a l'esquerra.
sheet-order-right = En ordre de joc, que va cap a la dreta.
sheet-partners-opposite = Els companys seuen de cara: l'1 amb el 3, i el 2 amb el 4.
sheet-who-deals-first = Qui reparteix primer?
sheet-league-penalties = Sancions de lliga
sheet-league-penalties-help = Un renunci, o una carta fora de torn, costa punts.
sheet-legs = Mànegues
sheet-legs-help = Quantes mànegues té la partida.
sheet-legs-in-figures = Posa el nombre de mànegues en xifres, entre 1 i { $most }.
sheet-house-rules = Regles de la casa
sheet-start-from-score = Comença amb punts ja fets
sheet-score-in-figures = { $name }: posa els punts inicials com a nombre enter, en xifres.
sheet-same-name = Hi ha dos jugadors que es diuen { $name }. Afegeix-hi una inicial per distingir-los.
sheet-bad-dealer = El primer que reparteix ha de ser un lloc de 0 a { $last }.
sheet-bad-legs = Una partida té entre 1 i { $most } mànegues.
sheet-no-leagues = Les mànegues i les sancions de lliga són per a { $games }.
sheet-partners-one-score = { $names } són companys, i tenen una sola puntuació.
sheet-keeps-its-game = Un full no pot canviar de joc ni de nombre de jugadors. Comença'n un altre.

sheet-opening = Obrint el full…
sheet-opens-with-signal = No hi ha cobertura. El full s'obrirà quan torni.
sheet-all-sheets = Tots els fulls de punts
sheet-the-score = Els punts
sheet-legs-won = Mànegues: { $count }
sheet-leg-of = Mànega { $leg } de { $legs }
sheet-deal-number = Mà { $number }
sheet-deal-of = Mà { $number } de { $length }
sheet-deals-now = Reparteix { $name }
sheet-game-is = Es juga a { $target }
sheet-score-was = abans, { $score }
sheet-total-unknown = Sense total fins que s'enviï tot
sheet-total-with-unsent = Amb les anotacions per enviar
sheet-total-without-waiting = Sense les anotacions pendents
sheet-ended-unconfirmed = Partida acabada, quan s'enviï tot
sheet-offline = Sense cobertura: tot es guardarà
sheet-offline-follower = Sense cobertura: pot no estar al dia
sheet-offline-unsent = Sense cobertura: { $count } per enviar
sheet-waiting-to-be-sent =
    { $count ->
        [one] { $count } anotació per enviar
       *[other] { $count } anotacions per enviar
    }
sheet-last-entry = Última: { $entry }
sheet-following = Seguint en directe
sheet-wins =
    { $players ->
        [one] Guanya { $name }
       *[other] Guanyen { $name }
    }
sheet-wins-leg =
    { $players ->
        [one] { $name } guanya la mànega { $leg }
       *[other] { $name } guanyen la mànega { $leg }
    }
sheet-wins-by-legs =
    { $players ->
        [one] Guanya
       *[other] Guanyen
    } { $name } per { $won ->
        [one] { $won } mànega
       *[other] { $won } mànegues
    } a { $lost }
sheet-finish-level = { $names } acaben igualats
sheet-draw = Empat: { $names } acaben igualats
sheet-leg-is-drawn = La mànega { $leg } acaba en empat
sheet-leg-unfinished = La mànega { $leg } no té guanyador, i la partida no es pot decidir. Corregeix-ne les anotacions, o afegeix-hi el que falta.
sheet-add-to-leg = Afegeix a la mànega { $leg }
sheet-entries-not-counted =
    { $count ->
        [one] Arran d'una correcció, { $count } anotació no es pot comptar.
       *[other] Arran d'una correcció, { $count } anotacions no es poden comptar.
    }
sheet-who-owes-whom = Qui deu a qui
sheet-owes = { $payer } deu a { $payee }
sheet-chips =
    { $count ->
        [one] { $count } fitxa
       *[other] { $count } fitxes
    }
sheet-all-square = Esteu en paus.

sheet-score-a-deal = Anota una mà
sheet-peg-for = Anota a { $name }
sheet-undo = Desfés
sheet-redo = Refés
sheet-play-again = Una altra partida
sheet-rules = Regles
sheet-count-cards = Compta
sheet-share = Envia
sheet-share-title = Comparteix aquest full
sheet-follow-link = Enllaç per seguir-lo en directe
sheet-follow-link-help = Qui el tingui pot llegir el full, però no canviar-lo.
sheet-follow-code = L'enllaç per seguir-lo
sheet-scorer-link = L'enllaç de qui anota
sheet-scorer-link-help = Permet anotar des d'un altre mòbil.
sheet-download-csv = Baixa'l en CSV

sheet-deal-by-deal = Mà a mà
sheet-nothing-scored = Encara no s'ha anotat res.
sheet-not-sent-yet = Per enviar
sheet-dealt = Repartia { $name }
sheet-leg-number = Mànega { $leg }
sheet-leg-won-by = Mànega { $leg }: per a { $name }
sheet-leg-drawn = Mànega { $leg }: empat
sheet-leg-nobody-reached = Mànega { $leg }: ningú no ha arribat a { $target }
sheet-leg-begins = Comença la mànega { $leg }
sheet-correct-prefix = Corregeix:
sheet-not-counted = No compta. { $reason }
sheet-entry-answers = { $title }: { $answers }
sheet-answer = { $question } { $answer }
sheet-the-rest = la resta
sheet-removing-entry = Supressió d'una anotació
sheet-entry = Anotació
sheet-share-of = { $name } { $number }
sheet-shares = { $shares }

sheet-save = Desa
sheet-saving = Desant…
sheet-save-anyway = Desa-ho igualment
sheet-same-as-last = És igual que l'última anotació, que ja està guardada. La vols comptar dues vegades?
sheet-not-saved = No s'ha desat. { $reason }
sheet-leave-one-blank = { $total } en total. Deixa'n un en blanc i s'hi posarà la resta.
sheet-from-to = Entre { $least } i { $most }.
sheet-type-the-cards = Escriu les cartes
sheet-correct-entry = Corregeix una anotació
sheet-correct-title = Corregeix: { $title }
sheet-change-to = Canvia per: { $title }
sheet-insert-before = Insereix abans: { $title }
sheet-insert-before-entry = Insereix abans de «{ $entry }»
sheet-remove-entry = Treu aquesta anotació
sheet-tap-again = Torna a tocar per treure-la
sheet-form-deal = Mà
sheet-form-end-deal = Acaba la mà
sheet-form-peg = Anota
sheet-form-next-leg = Mànega següent
sheet-next-leg-dealer-help = Si no tries ningú, reparteix qui toca.
sheet-points-scored = Punts anotats
sheet-who-pegs = Qui s'anota?
sheet-for-what = Per què?
sheet-pegged-to = { $counter } per a { $name }
sheet-already-pegged =
    { $count ->
        [1] { $counter } ja s'ha anotat en aquesta mà.
       *[other] { $counter } ja s'ha anotat { $count } vegades en aquesta mà.
    }

sheet-question-needs-answer = { $question } Cal respondre-ho.
sheet-answer-must-be-one-of = { $question } Ha de ser { $values }, no { $given }.
sheet-needs-answer = { $label }: cal respondre-ho.
sheet-must-be-one-of = { $label }: ha de ser { $values }, no { $given }.
sheet-must-be-list = { $label }: ha de ser una llista de { $most } com a màxim.
sheet-must-be-between = { $label }: ha de ser entre { NUMBER($least, useGrouping: "always") } i { NUMBER($most, useGrouping: "always") }, no { $given }.
sheet-must-be-numbers = { $label }: ha de ser una llista de { $count } nombres.
sheet-must-be-cards = { $label }: ha de ser una llista de cartes.
sheet-no-number-for = { $label }: falta el nombre per a { $names }.
sheet-only-one-blank = Només se'n pot deixar un en blanc.
sheet-too-many =
    { $count ->
        [one] { $label }: sumen { $given }, i una mà en té { $total }. En sobra { $count }.
       *[other] { $label }: sumen { $given }, i una mà en té { $total }. En sobren { $count }.
    }
sheet-too-few =
    { $count ->
        [one] { $label }: sumen { $given }, i una mà en té { $total }. En falta { $count }.
       *[other] { $label }: sumen { $given }, i una mà en té { $total }. En falten { $count }.
    }
sheet-no-such-field = El formulari { $form } no té el camp { $field }.
sheet-no-such-form = Aquest full no té el formulari { $form }.
sheet-match-already-won = La partida ja està guanyada.
sheet-leg-already-won = La mànega ja està guanyada.
sheet-already-drawn = Ja s'ha jugat l'última mà, i hi ha hagut empat.
sheet-all-legs-played = Ja s'han jugat totes les mànegues ({ $legs }).
sheet-leg-not-won = Encara ningú no ha guanyat la mànega { $leg }.
sheet-ends-its-deal = Aquesta anotació tanca la seva mà, que s'ajuntaria amb la següent. Val més que la canviïs.
sheet-entry-removed = L'anotació a què es refereix s'ha tret.
sheet-overtaken = Algú altre ha canviat el full des que s'ha començat aquesta anotació.
sheet-too-many-edits = Un full admet { NUMBER($most, useGrouping: "always") } canvis. Comença'n un altre amb aquests punts.
sheet-too-many-entries = En un full hi caben { NUMBER($most, useGrouping: "always") } anotacions. Comença'n un altre amb aquests punts.
sheet-entry-too-long = Una anotació pot tenir com a màxim { NUMBER($most, useGrouping: "always") } caràcters.
sheet-later-format = Aquest full té el format { $format }, i aquesta versió llegeix fins al { $most }.

sheet-not-accepted = No s'ha acceptat una anotació
sheet-later-entries-wait =
    { $count ->
        [one] Hi ha { $count } anotació posterior guardada, que espera aquesta.
       *[other] Hi ha { $count } anotacions posteriors guardades, que esperen aquesta.
    }
sheet-correct-it = Corregeix-la
sheet-try-again = Torna-ho a provar
sheet-discard-it = Descarta-la
sheet-discard-all =
    { $count ->
        [2] Descarta totes dues
       *[other] Descarta totes { $count }
    }
sheet-discard-question =
    { $count ->
        [one] Vols descartar aquesta anotació?
       *[other] Vols descartar aquestes { $count } anotacions?
    }
sheet-discard-them = Descarta-les
sheet-and-more = i { $count } més
sheet-start-leg-anyway = Comença igualment la mànega següent
sheet-start-leg-with-it = Comença-hi la mànega següent
sheet-overtaken-title = Això ja s'ha anotat?
sheet-overtaken-theirs = Algú altre acaba d'anotar:
sheet-overtaken-yours = La teva encara no compta: { $entry }
sheet-discard-mine = Descarta la meva
sheet-add-mine-too = Afegeix també la meva

sheet-csv-leg = Mànega
sheet-csv-deal = Mà
sheet-csv-dealer = Reparteix
sheet-csv-note = Nota
sheet-csv-change = Variació: { $name }
sheet-csv-score = Punts: { $name }
sheet-csv-dealt-by = Reparteix { $name }
sheet-csv-entry = { $title }: { $text }
sheet-csv-not-counted = No compta: { $reason }
sheet-csv-won-by = Victòria per a { $names }
sheet-csv-draw = Empat
