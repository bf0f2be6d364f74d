table-you = Tu
table-seat = Posto { $number }
table-us = Noi
table-them = Loro
table-partner = compagno
table-dealer = Mazziere
table-dealer-mark = M
table-cards =
    { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    }
table-tricks =
    { $count ->
        [one] { $count } presa
       *[other] { $count } prese
    }
table-took = presi { $points }
table-bid-and-won = fatte { $won }/{ $bid }
table-folded = fuori
table-blind-packet = +{ $count } coperte
table-your-partner = in coppia con te
table-to-move = di turno
table-seat-score = punteggio { $score }

table-menu = Menu
table-rules = Regole
table-scores = Punti
table-this-deal = La mano
table-undo = Annulla
table-tools = Tavolo

table-score = Punteggio
table-deal = Mano { $number }
table-deal-of = Mano { $number } di { $deals }
table-target = Si va a { $target }
table-named-target = { $name }, a { $target }
table-no-trumps-yet = Trionfo da scegliere
table-no-trumps = Senza trionfo
table-trumps = Trionfi
table-trumps-are = Il trionfo è { $suit }
table-trumps-rank = Ordine dei trionfi
table-trumps-are-ranking = Il trionfo è { $suit }, in quest'ordine
table-made-by =
    { $who ->
        [you] scelto da te
       *[one] scelto da { $name }
    }
table-bid-by =
    { $who ->
        [you] Hai dichiarato { $bid }
       *[one] { $name } dichiara { $bid }
    }
table-forced-bid-by =
    { $who ->
        [you] Tu: { $bid } d'obbligo
       *[one] { $name }: { $bid } d'obbligo
    }
table-bid-all-by =
    { $who ->
        [you] Dichiari tutte le prese
       *[one] { $name } dichiara tutte le prese
    }
table-needs =
    { $who ->
        [you] Tu: { $points } da fare, posta { $stake }
       *[one] { $name }: { $points } da fare, posta { $stake }
    }
table-bids-so-far = Dichiarate { $total } su { $tricks }
table-carried = { $points } di riporto
table-widow = Monte
table-widow-shows = Monte { $cards }
table-turn-up = Voltata
table-led = apre
table-trump-mark = trion.

table-trick = La presa
table-choices = Le tue scelte
table-your-hand = Le tue carte
table-nearest-hand = Le carte del giocatore più vicino
table-card-face-down = Una carta coperta
table-card-is-trump = { $card }, trionfo
table-bids = Dichiarazioni
table-lower-bids = Dichiarazioni più basse
table-higher-bids = Dichiarazioni più alte

table-said-dealt =
    { $who ->
        [you] Mano { $number }. Hai dato le carte tu.
       *[one] Mano { $number }. Ha dato le carte { $name }.
    }
table-said-your-turn-to = Tocca a te { $task }.
table-said-by = { $name }: { $text }
table-said-plays =
    { $who ->
        [you] Giochi { $card_the }.
       *[one] { $name } gioca { $card_the }.
    }
table-said-takes-trick =
    { $who ->
        [you] La presa è tua.
       *[one] Prende { $name }.
    }
table-said-turned-up = La carta voltata è { $card_the }.
table-said-scores =
    { $who ->
        [you] Segni { $points }: { $reason }.
        [yours] { $name } segnate { $points }: { $reason }.
        [one] { $name } segna { $points }: { $reason }.
       *[many] { $name } segnano { $points }: { $reason }.
    }
table-said-taken-back = Una mossa è stata annullata.

table-your-turn = Tocca a te
table-your-turn-to = Tocca a te { $task }
table-your-play = Tocca a te giocare
table-your-lead = Apri tu
table-your-lead-makes-trumps = Apri tu: quel seme sarà trionfo
table-their-turn = Tocca a { $name }
table-their-turn-blind = Tocca a { $name }. Non puoi ancora guardare le carte.
table-takes-trick =
    { $who ->
        [you] La presa è tua
       *[one] Prende { $name }
    }
table-sending = Invio della mossa…
table-your-bid = Tocca a te dichiarare
table-must-bid = Devi dichiarare
table-your-bid-but-not = Dichiara, ma non { $bid }
table-how-many-tricks = Quante prese farai?
table-name-trumps = Scegli il trionfo
table-choose =
    Scegli { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    } da scartare
table-choose-at-least =
    Scegli almeno { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    } da scartare
table-choose-more = Scegline ancora { $count } da scartare
table-choose-any = Scarta le carte che vuoi
table-chosen =
    { $count ->
        [one] { $count } carta scelta
       *[other] { $count } carte scelte
    }
table-too-many = Troppe: togline { $count }

table-finding = Cerco il tuo tavolo…
table-lobby-waits = Si comincia quando tutti i posti sono occupati.
table-offline = La connessione è caduta. Riprovo…
table-seat-lost = Quel posto non è più tuo: ora stai guardando.
table-no-such-game = Su questo server non c'è un gioco chiamato { $game }.
table-face-down = Per ora le tue carte restano coperte.
table-it-is-your-turn-to = Tocca a te { $task }.
table-it-is-their-turn = Tocca a { $name }.
table-sitting-out = Sei fuori da questa mano.
table-skip = Salta alla fine

table-pass = Passo
table-done = Fatto
table-play-card = Gioca { $card }
table-play-card-with = Gioca { $card } { $signal }
table-bid = Dichiara
table-bid-number = Dichiara { $bid }
table-discard = Scarta
table-discard-number = Scartane { $count }
table-discard-cards = Scarta { $cards }
table-keep-all = Tienile tutte
table-all-plain = Tutte le non trionfo
table-lowest-plain = Le scartine più basse
table-as-trumps = Trionfo a { $suit }
table-keep-hand = Tengo le mie
table-let-partner-choose = Sceglie il compagno
table-draw-count =
    { $count ->
        [0] Nessuna
       *[other] { $count }
    }
table-double-note = raddoppia a ×{ $times }
table-declare-note = per fare { $points } punti
table-exchange-note =
    { $count ->
        [one] prendi la carta del monte
       *[other] prendi le { $count } carte del monte
    }
table-draw-note = posta { $stake }

table-call-bid = Dichiaro { $bid }
table-call-bid-all = Tutte le prese
table-call-declare = Entro
table-call-delegate = Al compagno
table-call-double = Raddoppio
table-call-exchange = Cambio
table-call-fold = Lascio
table-call-keep = Tengo
table-call-redeal = A monte
table-call-draw =
    { $count ->
        [0] Non pesco
       *[other] Ne pesco { $count }
    }
table-exclaim = { $call }!
table-discard-count = Scarto { $count }
table-discards-draws = Scarto { $count }, pesco { $drawn }
table-discards-showing = Ne scarto { $count } e mostro { $cards }
table-discards-showing-draws = Ne scarto { $count }, mostro { $cards }, ne pesco { $drawn }

table-talk-ask = Chiedi…
table-talk-tell = Informa…
table-talk-order = Ordina l'apertura…
table-talk-say = Dillo
table-talk-back = Indietro
table-talk-or-lead = Apri, o parla prima col compagno
table-talk-partner-asks = Il compagno chiede con che cosa aprire
table-talk-partner-invites = Il compagno ti invita a parlare
table-talk-choose = Scegli un seme, un valore o entrambi
table-talk-choose-order = Scegli un seme e, se vuoi, un valore
table-talk-invite-lead = Con che cosa apro?
table-talk-invite-talk = Parlami, compagno.
table-talk-order-suit = Apri a { $suit }.
table-talk-order-card = Apri con { $card_the }.
table-talk-ask-suit = Quante carte { $suit_of } hai?
table-talk-ask-rank =
    { $rank_gender ->
        [feminine] Quante
       *[masculine] Quanti
    } { $rank_plural } hai?
table-talk-ask-card = Hai { $card_the }?
table-talk-tell-suit = Di' quante carte { $suit_of } hai.
table-talk-tell-rank =
    Di' { $rank_gender ->
        [feminine] quante
       *[masculine] quanti
    } { $rank_plural } hai.
table-talk-tell-card = Di' se hai { $card_the }.
table-talk-answer-suit =
    { $count ->
        [0] Non ho { $suit }.
        [1] Ho una carta { $suit_of }.
       *[other] Ho { $count } carte { $suit_of }.
    }
table-talk-answer-rank =
    { $count ->
        [0] Non ho { $rank_plural }.
        [1]
            Di { $rank_plural } ne ho { $rank_gender ->
                [feminine] una
               *[masculine] uno
            }.
       *[other] Di { $rank_plural } ne ho { $count }.
    }
table-talk-answer-card =
    { $count ->
        [0] Non ho { $card_the }.
       *[other] Ho { $card_the }.
    }

table-speed = Velocità
table-speed-slow = Lenta
table-speed-normal = Normale
table-speed-fast = Rapida
table-speed-instant = Subito
table-four-colours = Quattro colori
table-four-colours-help = Quadri blu e fiori verdi.
table-auto-play = Gioca per me le carte obbligate
table-auto-play-help = Quando si può giocare una carta sola.
table-leaving = Se esci, il tavolo ti aspetta nella pagina iniziale.
table-watching = Stai guardando. Il link di questa pagina ti riporta qui.
table-all-games = Tutti i giochi
table-back = Torna al tavolo

table-how-to-play = { $game }: come si gioca
table-fetching-rules = Carico le regole…
table-this-deal-title = Questa mano
table-moves = Mosse
table-no-move-yet = Ancora nessuna.
table-last-trick = Ultima presa
table-last-trick-by =
    { $who ->
        [you] Ultima presa: l'hai fatta tu
       *[one] Ultima presa: l'ha fatta { $name }
    }
table-no-trick-yet = Ancora nessuna.
table-trick-number = Presa { $number }
table-what-was-said = Che cosa si è detto
table-latest-words = Detto
table-before-play = Prima del gioco
table-your-discards = I tuoi scarti
table-turned-up = Carta voltata
table-trump-order = I trionfi, dal più alto
table-captured = Preso finora
table-captures-tricks =
    { $name }: { $tricks ->
        [one] { $tricks } presa
       *[other] { $tricks } prese
    }
table-captures =
    { table-captures-tricks }, { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
table-captures-game = { table-captures }, { $game } per il Gioco
table-scores-title = Punteggi
table-scores-to = Punteggi: si va a { $target }
table-score-by-deal = Punti mano per mano
table-column-number = Mano
table-now = Ora
table-choose-deal = Scegli una mano per vederne il conteggio.
table-no-deal-yet = Non è ancora finita nessuna mano.

table-deal-over = Fine della mano { $number }
table-all-passed = Tutti hanno passato
table-made-it =
    { $who ->
        [you] Ce l'hai fatta
       *[one] { $name } ce l'ha fatta
    }
table-went-down =
    { $who ->
        [you] Non ce l'hai fatta
       *[one] { $name } non ce l'ha fatta
    }
table-win =
    { $who ->
        [you] Hai vinto!
        [yours] { $name } avete vinto!
        [many] Vincono { $name }
       *[one] Vince { $name }
    }
table-share-win =
    { $who ->
        [yours] { $name } vincete a pari merito!
       *[many] { $name } vincono a pari merito
    }
table-drawn = La partita finisce pari
table-nothing-scored = Non si segna nulla.
table-column-deal = Questa mano
table-going-out = L'ordine di arrivo
table-count-making =
    { $place ->
        [0] { $reason }, e fa { $score }
        [1] { $reason }, e fa { $score }: primo posto
        [2] { $reason }, e fa { $score }: secondo posto
        [3] { $reason }, e fa { $score }: terzo posto
       *[other] { $reason }, e fa { $score }: anche al traguardo
    }
table-the-result = Il risultato
table-next-deal = Prossima mano
table-play-again = Gioca ancora
