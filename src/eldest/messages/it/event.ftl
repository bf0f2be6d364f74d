event-name-empty = Ogni coppia deve avere un nome.
event-name-long = Il nome «{ $name }» è troppo lungo: il massimo è { $most } caratteri.
event-name-twice = Due coppie si chiamano { $name }. Aggiungi un cognome o un numero per distinguerle.
event-too-many-entrants = Un torneo può avere fino a { $most } coppie.
event-too-few-entrants = Per questa formula servono almeno { $least } coppie.
event-too-many-groups = Con { $entrants } coppie, il numero di gironi può essere al massimo { $most }.
event-bad-advance = Le qualificate di ogni girone devono essere da { $least } a { $most }.
event-too-many-matches = Sarebbero { $matches } incontri, e un torneo può averne fino a { $most }. Usa i gironi o il sistema svizzero.
event-not-two-sides = Un torneo è per giochi a due squadre, e questa partita di { $game } ne ha { $sides }.
event-bad-title = Al torneo serve un titolo, di non più di { $most } caratteri.
event-bad-date = «{ $date }» non è una data. Scrivila così: 2027-03-21.
event-too-many-rounds = Con { $entrants } coppie, il numero di turni può essere al massimo { $most }, o alcune si incontrerebbero due volte.
event-bad-rounds = Il numero di turni deve andare da 1 a { $most }.
event-newer-format = Questo torneo è stato creato con un Eldest più recente.
event-no-such-entrant = Questa coppia non esiste.
event-no-such-round = Il turno { $round } non ha ancora gli abbinamenti.
event-no-such-table = Il turno { $round } non ha un tavolo { $table }.
event-results-missing =
    { $count ->
        [one] Al turno { $round } manca ancora il risultato del tavolo { $tables }.
       *[other] Al turno { $round } mancano ancora i risultati dei tavoli { $tables }.
    }
event-many-results-missing = Al turno { $round } mancano ancora i risultati di { $count } tavoli.
event-no-pairing-left = Non resta nessun turno senza un incontro ripetuto o un secondo riposo. Per chiudere qui il torneo, riduci il numero di turni.
event-all-rounds-played = Tutti i turni sono stati giocati.
event-too-few-left = Restano troppo poche coppie per un altro turno.
event-knockout-has-begun = L'eliminazione diretta è cominciata, quindi non può entrare nessun altro.
event-knockout-draw = A eliminazione diretta serve un vincitore. Giocate un'altra mano.
event-knockout-moved-on = Così cambierebbe chi ha passato il turno. Annulla prima il turno { $round }.
event-bad-scores = Un risultato è fatto di due numeri interi, fino a { $most }.
event-bad-forfeit = Indica chi rinuncia: 0, 1 o entrambe le coppie.
event-cannot-postpone = Il prossimo turno dipende da questo risultato, quindi l'incontro non si può rinviare.
event-not-latest-round = Si può fare solo nell'ultimo turno, cioè il turno { $round }.
event-need-two = Scegli due coppie diverse.
event-has-withdrawn = Coppia ritirata dal torneo: { $name }.
event-different-groups = { $first } e { $second } sono in gironi diversi.
event-have-met = Le coppie { $first } e { $second } si sono già incontrate.
event-nothing-to-swap = Scegli due coppie che siano a tavoli diversi.
event-had-bye = Sarebbe il secondo riposo per { $name }.
event-has-result = Il tavolo di { $name } ha già un risultato. Prima cancellalo.
event-has-table = C'è già un tavolo per { $name }.
event-cards-seen = Queste carte potrebbero essere state viste. Annulla il turno e rifai gli abbinamenti, per averne di nuove.
event-groups-have-begun = I gironi non si possono cambiare dopo gli abbinamenti del primo turno.
event-no-clock = Imposta prima la durata di un turno.
event-rounds-paired = Il turno { $round } ha già gli abbinamenti. Annullalo per avere meno turni.
event-needs-token = Serve il link dell'organizzatore, o quello del tavolo.
event-unknown-token = Questo link non è di questo torneo. Se i tavoli sono cambiati, chiedine uno nuovo all'organizzatore.
event-only-organiser = Può cambiarlo solo l'organizzatore.
event-other-table = Questo link è di un altro tavolo.
event-table-closed = Il prossimo turno ha già gli abbinamenti, quindi solo l'organizzatore può cambiare questo risultato.
event-table-changed = I tavoli sono appena cambiati. Ricontrolla.
event-table-belongs = Questo tavolo fa parte di un torneo. I giocatori si siedono dal link del proprio tavolo.
event-cards-sealed = Altri tavoli giocano con le stesse carte, che restano nascoste finché tutti non hanno finito.
event-cards-open = Questo turno è finito e le sue carte sono scoperte, quindi non si possono più giocare.
event-duplicate-is-online = Un incontro in duplicato si gioca in rete, quindi non ha un foglio segnapunti.
event-organiser-does-not-sit = I giocatori si siedono dal link del proprio tavolo.

event-result-scores = { $first } { $a }, { $second } { $b }
event-result-forfeit = vittoria di { $winner }, per rinuncia di { $loser }
event-result-both-forfeit = rinuncia sia di { $first } sia di { $second }

event-change-result =
    { $by ->
        [sheet] Turno { $round }, tavolo { $table }, dal foglio segnapunti: { $result }.
        [online] Turno { $round }, tavolo { $table }, giocato in rete: { $result }.
        [table] Turno { $round }, tavolo { $table }, inviato dai giocatori: { $result }.
       *[organiser] Turno { $round }, tavolo { $table }: { $result }.
    }
event-change-corrected = Turno { $round }, tavolo { $table }, corretto: { $result }. Prima: { $before }.
event-change-cleared = Il risultato del turno { $round }, tavolo { $table }, è stato cancellato. Prima: { $before }.
event-change-postponed = Turno { $round }, tavolo { $table }: rinviato.
event-change-title = Il titolo ora è «{ $title }».
event-change-rounds = Il numero di turni ora è { $rounds }.
event-change-cap =
    { $cap ->
        [0] I punteggi ora contano per intero.
       *[other] Un punteggio ora conta al massimo { $cap }.
    }
event-change-minutes =
    { $minutes ->
        [0] I turni ora sono senza limite di tempo.
        [one] Un turno ora dura { $minutes } minuto.
       *[other] Un turno ora dura { $minutes } minuti.
    }
event-change-added = Iscrizioni: { $names }.
event-change-renamed = Il nome { $before } è stato cambiato in { $name }.
event-change-withdrew = Ritiro: { $name }.
event-change-came-back = Di nuovo in gara: { $name }.
event-change-paired = Fatti gli abbinamenti del turno { $round }.
event-change-undone = Il turno { $round } è stato annullato.
event-change-swapped = Scambio di posto tra { $first } e { $second } nel turno { $round }.
event-change-regrouped = Scambio di girone tra { $first } e { $second }.
event-change-seated = { $first } e { $second } hanno avuto un tavolo nel turno { $round }.
event-change-date = Il turno { $round } ha una nuova data: { $date }.

event-why-further = { $above } davanti a { $below }: più avanti nell'eliminazione diretta.
event-why-won = { $above } davanti a { $below }: più incontri vinti, { $more } a { $fewer }.
event-why-difference = { $above } davanti a { $below }: pari negli incontri vinti, ma con differenza migliore, { $more } a { $fewer }.
event-why-points = { $above } davanti a { $below }: pari negli incontri vinti e nella differenza, ma con più punti, { $more } a { $fewer }.
event-why-level = { $above } e { $below } sono pari in tutto, e compaiono in ordine di iscrizione.

event-place = Posizione
event-entrant = Coppia
event-opponent = Avversari
event-played = Giocati
event-won = Vinti
event-difference = Differenza
event-points = Punti
event-score = Punteggio
event-opponent-score = Punteggio avversario
event-round = Turno
event-date = Data
event-table = Tavolo
event-note = Nota
event-withdrawn = Ritirata
event-postponed = Rinviato
event-bye = Riposo
event-played-short = G
event-won-short = V
event-difference-short = Diff
event-points-short = Pti

event-events = Tornei e campionati
event-about = Organizza una serata, una stagione o un campionato, con carte vere o in rete. Non serve registrarsi.
event-front-link = Organizza una serata al circolo, un campionato o un torneo
event-yours = I tuoi tornei
event-all-events = Tutti i tuoi tornei
event-untitled = Un torneo
event-you-organise = Organizzi tu
event-new = Un nuovo torneo
event-title = Titolo
event-game = Gioco
event-entrants = Coppie
event-entrants-help = Una coppia o squadra per riga. Puoi incollarle da un foglio di calcolo o da un messaggio.
event-entrants-read =
    { $count ->
        [one] { $count } coppia
       *[other] { $count } coppie
    }
event-lines-skipped = Righe saltate: { $lines }
event-draw-lots = Sorteggia
event-draw-lots-help = Altrimenti il primo turno segue l'ordine del tuo elenco.
event-format = Formula
event-swiss = Sistema svizzero
event-swiss-help = A ogni turno si incontra chi ha gli stessi risultati, e mai due volte. È adatto a una serata.
event-league = Girone all'italiana
event-league-help = Tutti incontrano tutti, in una serata o in una stagione.
event-groups = Gironi ed eliminazione diretta
event-groups-help = Tutti contro tutti in piccoli gironi, e i migliori passano all'eliminazione diretta.
event-duplicate = Duplicato
event-duplicate-help = Solo in rete. Tutti i tavoli giocano le stesse carte, e ogni coppia è confrontata con chi sedeva agli stessi posti.
event-rounds = Numero di turni
event-automatic = Automatico
event-home-and-away = Andata e ritorno
event-start = Data del primo turno
event-days-apart = Giorni tra un turno e l'altro
event-group-count = Numero di gironi
event-advance = Qualificate per girone
event-minutes = Minuti per turno
event-minutes-help = Lascia vuoto per non avere limiti di tempo.
event-cap = Punteggio massimo conteggiato
event-cap-help = Con 101, un punteggio di 130 vale 101 in classifica. Lascia vuoto per non avere limiti.
event-legs = Manche per incontro
event-legs-help = Sul foglio segnapunti. Con più di una, il risultato è dato dalle manche vinte da ogni coppia.
event-penalties = Penalità di campionato sul segnapunti
event-house-rules = Regole della casa e punteggio
event-make = Crea il torneo
event-not-a-number = «{ $label }» deve essere un numero intero, in cifre.

event-loading = Caricamento…
event-no-signal = Manca la connessione. Riprovo…
event-game-and-format =
    { $game } · { $format } · { $count ->
        [one] { $count } coppia
       *[other] { $count } coppie
    }
event-winners =
    { $count ->
        [one] Vinto da { $names }
       *[other] Vinto a pari merito da { $names }
    }
event-tables = Tavoli
event-standings = Classifica
event-changes = Diario
event-more = Altro
event-round-number = Turno { $round }
event-round-of = Turno { $round } di { $rounds }
event-round-table = Turno { $round }, tavolo { $table }
event-table-number = Tavolo { $table }
event-group-number = Girone { $group }
event-final = Finale
event-semi-finals = Semifinali
event-quarter-finals = Quarti di finale
event-last =
    { $count ->
        [16] Ottavi di finale
        [32] Sedicesimi di finale
       *[other] Turno a { $count }
    }
event-bracket = Tabellone
event-earlier-round = Il turno precedente
event-later-round = Il turno successivo
event-still-to-come = Ancora da giocare
event-not-paired = Il primo turno non ha ancora gli abbinamenti.
event-waiting-for =
    In attesa di { $count ->
        [one] { $count } risultato
       *[other] { $count } risultati
    }
event-has-bye = Riposo, che vale una vittoria: { $name }
event-resting = Senza incontro in questo turno: { $names }
event-forfeit-mark = rinuncia
event-time-left = Tempo rimasto
event-time-up = Tempo scaduto!
event-no-changes = Non è ancora successo nulla.
event-by-round = Turno per turno
event-ranked-by = Contano gli incontri vinti (il pareggio vale mezzo), poi la differenza, poi i punti fatti.
event-ranked-duplicate = Vince l'incontro chi fa meglio di chi siede agli stessi posti negli altri tavoli; la differenza dice di quanto.
event-ranked-bye = Il riposo vale una vittoria, senza punti.
event-ranked-cap = Un punteggio conta al massimo { $cap }.
event-ranked-advance =
    { $count ->
        [one] Passa la prima di ogni girone.
       *[other] Passano le prime { $count } di ogni girone.
    }
event-tap-for-why = Tocca un nome per sapere perché è in quella posizione.

event-where-do-i-sit = Dove mi siedo?
event-who-are-you = Chi sei?
event-not-us = Cambia
event-find = Cerca un nome
event-none-found = Non c'è nessuno da scegliere.
event-against = Contro { $name }
event-your-bye = In questo turno riposate, e vale una vittoria.
event-no-table = In questo turno non giocate.
event-your-place = { $place }º posto su { $count }
event-next-match =
    { $home ->
        [true] Poi, al turno { $round }: in casa contro { $name }.
       *[false] Poi, al turno { $round }: in trasferta contro { $name }.
    }
event-keep-score = Segna qui i punti
event-type-result = Scrivi il punteggio finale
event-correct-result = Correggi il risultato
event-play-online = Gioca l'incontro in rete
event-which-player = Quale giocatore sei?
event-result-is-in = Il risultato è arrivato. Si può correggere fino agli abbinamenti del prossimo turno.
event-both-scores = Scrivi entrambi i punteggi.
event-scores-in-legs = Scrivi le manche vinte da ogni coppia.
event-change-sign = Più o meno, per { $name }
event-save = Salva

event-pair = Abbina il turno { $round }
event-enter = Segna
event-clock-start = Avvia il tempo
event-clock-stop = Ferma il tempo
event-clock-more = +{ $minutes } min
event-other-changes = Rinunce, scambi e altro
event-clear = Cancella il risultato
event-open-sheet = Apri il segnapunti
event-table-link = Mostra il link del tavolo
event-link-of-table = Il link del tavolo { $table }
event-link-of-table-help = I giocatori possono dare il risultato di questo tavolo fino agli abbinamenti del prossimo turno.
event-forfeits = Rinuncia di { $name }
event-both-forfeit = Rinuncia di entrambe
event-swap = Scambia { $name }…
event-swap-with = Scambia { $name } con
event-postpone = Rinvia l'incontro
event-seat-together = Dai un tavolo a { $first } e { $second }
event-add-table = Aggiungi un tavolo
event-add-entrants = Aggiungi coppie
event-add = Aggiungi
event-name = Nome
event-withdraw = Ritira dal torneo
event-come-back = Rimetti in gara
event-change-group = Scambia di girone…
event-change-day = Cambia la data
event-undo = Annulla il turno { $round }
event-undo-help = I suoi risultati non contano più, ma restano nel diario. Se con i nuovi abbinamenti due coppie si ritrovano, riprendono il loro risultato.
event-undo-duplicate-help = I suoi risultati non contano più, ma restano nel diario. Con i nuovi abbinamenti ci saranno carte nuove.
event-settings = Impostazioni
event-delete = Elimina il torneo
event-delete-help = «{ $title }» sparirà per tutti, con risultati, fogli segnapunti e tavoli in rete. Non si può tornare indietro.

event-share = Condividi il link
event-public-link = Il link per tutti
event-public-link-help = Mostra i tavoli e la classifica, e non può cambiare nulla.
event-organiser-link = Il link dell'organizzatore
event-organiser-link-help = Può cambiare tutto. Tienine una copia, e dallo solo a chi organizza con te.
event-projector = Mostra sul proiettore
event-slips = Foglietti dei tavoli
event-signed = Firma
event-scan = Inquadra per dare il risultato
event-print = Stampa
event-back = Torna al torneo
event-standings-csv = Scarica la classifica (CSV)
event-results-csv = Scarica i risultati (CSV)
