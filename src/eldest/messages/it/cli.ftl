cli-no-such-language = La lingua deve essere { $codes }, non { $typed }.
cli-option-form = Un'opzione si scrive CHIAVE=VALORE, come { $example }, non { $typed }.
cli-in-file = { $file }: { $reason }
cli-warning = attenzione: { $warning }

cli-game = Gioco
cli-players = Giocatori
cli-about = Descrizione
cli-learn-one = Imparane uno con `eldest rules GIOCO`, e giocalo con `eldest play GIOCO`.

cli-total = Totale
cli-other-side = Gli avversari

cli-you = Tu
cli-bot-names = Anna Bruno Carla Dino Eva Fabio Gina Ivo Lia Marco Nora Olga Piero Rita Ugo
cli-seat = Posto { $seat }
cli-seats = Posti { $seats }
cli-labelled = { $label }: { $value }
cli-score = Punteggio
cli-nobody-scores = Nessuno segna.
cli-drawn = La partita finisce pari.

cli-dealt-by = Mano { $deal }, data da { $name }
cli-unfinished = La mano { $deal }, data da { $name }, è incompleta.
cli-next-move = La mossa { $move } tocca a { $name }.
cli-all-legal = Tutte le mosse sono regolari.
cli-not-over = La partita non è finita.

cli-no-such-deal = Non c'è una mano { $deal } da analizzare. Mani con mosse nella trascrizione: { $deals }.
cli-nothing-to-review = Non è stata ancora fatta nessuna scelta, quindi non c'è nulla da analizzare.
cli-hands = mani
cli-deal = Mano { $deal }
cli-move = Mossa
cli-player = Giocatore
cli-played = Giocata
cli-strong-bot = Bot esperto
cli-cost = Costo
cli-the-same = la stessa
cli-cost-and-error = { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) } ± { NUMBER($error, minimumFractionDigits: 1, maximumFractionDigits: 1) }
cli-mistake = errore
cli-too-close = quasi alla pari
cli-mistakes =
    { $mistakes ->
        [0]
            { $name }: nessun errore su { $choices ->
                [one] { $choices } scelta
               *[other] { $choices } scelte
            }
       *[other]
            { $name }: { $mistakes ->
                [one] { $mistakes } errore
               *[other] { $mistakes } errori
            } su { $choices ->
                [one] { $choices } scelta
               *[other] { $choices } scelte
            }, per un costo di { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) } punti
    }
cli-cost-explained = Il costo è in punti rispetto agli avversari, ± un errore standard.

cli-another-game = { $file } è una partita di { $game }. Per riprenderla, ometti il nome del gioco.
cli-no-such-seat = Il tuo posto deve andare da 0 a { $last }, non { $seat }.
cli-order = L'ordine di gioco è { $names }.
cli-partner = Giochi insieme a { $names }.
cli-type-help = Scrivi aiuto per i comandi.
cli-deal-of =
    { $deals ->
        [0] Mano { $deal }
       *[other] Mano { $deal } di { $deals }
    }
cli-deal-over = Fine della mano { $deal }.
cli-press-enter = Premi Invio per la prossima mano.
cli-bot-failed = Il bot al posto { $seat } si è bloccato. { $error }
cli-suggests = Il bot esperto consiglia { $move }
cli-nothing-to-undo = Non hai fatto mosse da annullare.
cli-taken-back = Annulli { $move }
cli-not-saved = Non è stato possibile salvare la partita. Ecco la trascrizione:
cli-record-is-in = La trascrizione è in { $file }
cli-to-go-on = Partita salvata. Per continuare: eldest play --resume { $file }
cli-saved-in = Partita salvata in { $file }
cli-cannot-save = Impossibile salvare in { $file }: { $reason }.
cli-try-save = Prova `salva FILE`.
cli-backed-up = Quel che c'era in { $file } è conservato in { $backup }.

cli-your-turn = Tocca a te:
cli-your-turn-to = Tocca a te { $task }:
cli-not-your-turn = Non tocca a te.
cli-enter = (Invio)
cli-any-card = una carta qualsiasi
cli-with-signals = { $cards }, senza segnale o con { $signals }
cli-or = o
cli-range = da { $least } a { $most }
cli-type-a-move = Scrivi una mossa, o aiuto.
cli-turn-over = Il tuo turno finisce prima di { $typed }, quindi non è stato fatto nulla.
cli-help =
    Scrivi una mossa: una carta (10h, TH, dieci di cuori) o delle parole (dichiaro 8, trionfo cuori).
    Puoi scartare o mostrare più carte in una riga: scarto 4c 2c 3s.
    Se c'è una sola mossa regolare, basta Invio.

cli-command-help = aiuto
cli-command-moves = mosse
    .does = elenca le mosse regolari
cli-command-look = guarda, punti, carte
    .does = mostra di nuovo il tavolo
cli-command-history = storia
    .does = mostra la mano fin qui
cli-command-hint = consiglio
    .does = chiedi che cosa farebbe il bot esperto
cli-command-undo = annulla
    .does = annulla la tua ultima mossa
cli-command-rules = regole
    .does = leggi le regole
cli-command-save = salva
    .does = scegli il file (ogni mossa è salvata comunque)
cli-command-quit = esci, basta
    .does = esci; lo fanno anche Ctrl-C e Ctrl-D
cli-file = FILE

cli-to-target = (si va a { $target })
cli-bid = Dichiara
cli-bid-of =
    { $bid ->
        [all] { $name }, tutte
       *[other] { $name }, { $bid }
    }
cli-bid-for-stake = { $name }, { $points } punti, per una posta di { $stake }
cli-all-bids = Dichiarate
cli-stakes = Poste
cli-carried = Riporto
cli-folded = Fuori
cli-trumps = Trionfo
cli-none = nessuno
cli-turn-up = Voltata
cli-widow = Monte
cli-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    }
cli-taken = Preso
cli-tricks =
    { $count ->
        [one] { $count } presa
       *[other] { $count } prese
    }
cli-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
cli-for-game = { $count } per il Gioco
cli-trick = Presa
cli-in-trick =
    { $winning ->
        [true] { $name } { $card } (prende)
       *[false] { $name } { $card }
    }
cli-discard = Scarto
cli-down-to = da { $held } carte a { $keep }
cli-hand = In mano

cli-turned-up = Carta voltata: { $card }
cli-scores = { $who } { $points }: { $item }
cli-deals =
    { $who } { $person ->
        [you] dai
        [yours] date
        [several] danno
       *[one] dà
    } le carte
cli-wins =
    { $who } { $person ->
        [you] vinci
        [yours] vincete
        [several] vincono
       *[one] vince
    }.
cli-wins-match =
    { $who } { $person ->
        [you] vinci
        [yours] vincete
        [several] vincono
       *[one] vince
    } la partita.
cli-plays =
    { $who } { $person ->
        [you] giochi
        [yours] giocate
        [several] giocano
       *[one] gioca
    } { $move }
cli-bids =
    { $who } { $person ->
        [you] dichiari
        [yours] dichiarate
        [several] dichiarano
       *[one] dichiara
    } { $move }
cli-passes =
    { $who } { $person ->
        [you] passi
        [yours] passate
        [several] passano
       *[one] passa
    }
cli-shows =
    { $who } { $person ->
        [you] mostri
        [yours] mostrate
        [several] mostrano
       *[one] mostra
    } { $move }
cli-discards =
    { $who } { $person ->
        [you] scarti
        [yours] scartate
        [several] scartano
       *[one] scarta
    } { $move }
cli-discards-unseen =
    { $who } { $person ->
        [you] scarti
        [yours] scartate
        [several] scartano
       *[one] scarta
    } { $count ->
        [one] una carta coperta
       *[other] { $count } carte coperte
    }{ $seen ->
        [0] { "" }
       *[other] , e { $move }
    }
cli-draws =
    { $who } { $person ->
        [you] peschi
        [yours] pescate
        [several] pescano
       *[one] pesca
    } { $move }
cli-keeps =
    { $who } { $person ->
        [you] tieni
        [yours] tenete
        [several] tengono
       *[one] tiene
    }
cli-is-done =
    { $who } { $person ->
        [you] hai
        [yours] avete
        [several] hanno
       *[one] ha
    } finito
cli-declares =
    { $who } { $person ->
        [you] entri
        [yours] entrate
        [several] entrano
       *[one] entra
    }
cli-doubles =
    { $who } { $person ->
        [you] raddoppi
        [yours] raddoppiate
        [several] raddoppiano
       *[one] raddoppia
    }
cli-folds =
    { $who } { $person ->
        [you] lasci
        [yours] lasciate
        [several] lasciano
       *[one] lascia
    }
cli-says =
    { $who } { $person ->
        [you] dici
        [yours] dite
        [several] dicono
       *[one] dice
    } «{ $move }»
cli-names-trumps =
    { $who } { $person ->
        [you] scegli
        [yours] scegliete
        [several] scelgono
       *[one] sceglie
    } { $suit } come trionfo
cli-names-no-trumps =
    { $who } { $person ->
        [you] scegli
        [yours] scegliete
        [several] scelgono
       *[one] sceglie
    } di giocare senza trionfo
cli-gets =
    { $who } { $person ->
        [you] ricevi
        [yours] ricevete
        [several] ricevono
       *[one] riceve
    } { $move }
cli-takes-trick =
    { $who } { $person ->
        [you] fai
        [yours] fate
        [several] fanno
       *[one] fa
    } la presa
cli-gets-unseen =
    { $who } { $person ->
        [you] ricevi
        [yours] ricevete
        [several] ricevono
       *[one] riceve
    } { $count ->
        [one] una carta
       *[other] { $count } carte
    }
cli-holds =
    { $who } { $count ->
        [0]
            non ne { $person ->
                [you] hai
                [yours] avete
                [several] hanno
               *[one] ha
            }
       *[other]
            ne { $person ->
                [you] hai
                [yours] avete
                [several] hanno
               *[one] ha
            } { $count }
    }
