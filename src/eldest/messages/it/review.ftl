review-open = Analisi
review-open-deal = Analizza la mano { $deal }
review-title = Analisi della mano { $deal }
review-own-before = Mossa precedente di questo giocatore
review-back = Indietro
review-forward = Avanti
review-own-next = Mossa successiva di questo giocatore
review-place = { $at } di { $last }
review-slider = Mossa
review-slider-at = Mossa { $at } di { $last }
review-as-dealt = Le carte come sono state date
review-made = { $name }: { $move }
review-again = Rigioca queste carte
review-from-start = dall'inizio
review-from-before = da prima di questa mossa
review-from-here = da qui
review-ends-at = La mano finisce a { $change }.
review-step-through = Scorri la mano, o trascina il dito sul grafico.
review-not-judged = Questa mossa non è ancora stata valutata.
review-trick-yours = La presa è tua.
review-trick-theirs = Prende { $name }.
review-only-move = Mossa obbligata.
review-better =
    Meglio: { $best } (circa { $cost ->
        [one] { $cost } punto
       *[other] { $cost } punti
    }).
review-nothing-better = Il bot non trova di meglio.
review-too-close = Vale all'incirca quanto: { $best }.
review-judging = Valuto le mosse: { $done } di { $count }…
review-legend-you = Il punteggio che potevi aspettarti
review-legend = Il punteggio che { $name } poteva aspettarsi
review-costliest = Le decisioni più costose
review-go-on = Continua a valutare
review-none =
    Nessun errore evidente in { $count ->
        [one] { $count } scelta
       *[other] { $count } scelte
    }.
review-finding = Mossa { $number }: { $played }
review-cost =
    { $cost ->
        [one] { $cost } punto
       *[other] { $cost } punti
    }
review-whose = Le mosse di chi
review-how-judged = Ogni mossa è valutata per quel che il giocatore poteva vedere, non a carte scoperte. Il costo è in punti rispetto agli avversari.

review-all-hands = Le carte di tutti
review-dropped = fuori
review-score = punti { $score }
review-bid-and-won = fatte { $won }/{ $bid }
review-tricks =
    { $count ->
        [one] { $count } presa
       *[other] { $count } prese
    }
review-dealer = mazziere
review-led = apre
review-winning = prende
review-led-winning = apre, prende
review-meld = Calata
review-discard = Scarto: { $card }
review-no-discard = Nessuno scarto
review-to-use = Da usare: { $card }

review-luck-title = Fortuna o gioco?
review-luck-swing = Dopo la prima mossa ci si poteva aspettare circa { $expected }. La mano è finita a { $change }.
review-luck-sound = Il gioco è stato corretto.
review-luck-bad = Senza errori evidenti, è stata sfortuna e non cattivo gioco.
review-luck-kind = Le carte sono state generose: in media gli errori costerebbero circa { $cost }.
review-luck-both = Gli errori pesano per circa { $cost }. Il resto è stata sfortuna.
review-luck-play = Ha contato più il gioco della fortuna: gli errori sono costati circa { $cost }.

review-why = Perché?
review-why-title = Perché un'altra mossa è migliore
review-working = Provo le due mosse fino in fondo…
review-against = { $played } a confronto con la mossa migliore, { $best }
review-no-reason = Non è una carta o una presa a fare la differenza: su molte mani, la mossa migliore rende semplicemente di più.
review-whereabouts = Dove stavano probabilmente le carte da punti
review-holder = { $card } da { $name }: { NUMBER($percent) } su 100
review-layout = Una distribuzione probabile, giocata nei due modi
review-layout-help = Non sono le carte vere, ma un modo in cui potevano stare, per quel che il giocatore aveva visto. Il resto lo giocano i bot.
review-line-ends = Finisce a { $change }
