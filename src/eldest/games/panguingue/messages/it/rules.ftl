panguingue-game = Il grande ramino dell'Ovest americano: fino a sedici giocatori, otto mazzi, e calate che pagano.
panguingue-game-title = Panguingue
panguingue-game-place = La costa occidentale degli Stati Uniti, nelle case e nelle sale da gioco.
panguingue-option-deals = Quante mani dura la partita.
panguingue-option-deals-title = Mani
panguingue-option-packs = Quanti mazzi da 40 carte si mescolano insieme.
panguingue-option-packs-title = Mazzi
panguingue-option-forcing = Puoi obbligare il prossimo giocatore a prendere uno scarto che si attacca a una sua calata.
panguingue-option-forcing-title = Obbligo
panguingue-option-keep-draw = Si pesca dal tallone senza mostrare, e poi si può scartare qualsiasi carta.
panguingue-option-keep-draw-title = Tieni la pescata
panguingue-option-card-room = Si può prendere solo la prima carta scoperta o una del tallone appena rifiutata, e ogni calata deve usare la carta pescata o presa.
panguingue-option-card-room-title = Sala da gioco
panguingue-option-pips = Il mazzo ha 8, 9 e 10 al posto di fante, donna e re.
panguingue-option-pips-title = Numeri al posto delle figure
panguingue-preset-standard = Normale
panguingue-preset-card-room = Sala da gioco
panguingue-preset-keep-the-draw = Tieni la pescata
panguingue-card-room-shows-draws = Le opzioni card_room e keep_draw non possono essere entrambe true: in sala da gioco si mostra ogni pescata.

panguingue-task-stay = restare o lasciare
panguingue-task-draw = pescare o prendere lo scarto
panguingue-task-meld = calare o scartare
panguingue-task-meld-taken = calare la carta presa
panguingue-task-force = obbligare il prossimo a prendere lo scarto, o passare
panguingue-expect-discard = Tocca a te scartare { $cards }.
panguingue-expect-meld = Tocca a te calare, come in { $example }.
panguingue-expect-meld-or-discard = Tocca a te calare, come in { $example }, o scartare { $cards }.
panguingue-meld-once = Puoi calare una sola volta per turno.
panguingue-forced = Hai l'obbligo di prendere e calare { $card_the }.
panguingue-draw-first = Il turno comincia con una carta: pesca dal tallone, o prendi lo scarto per calarlo.
panguingue-cannot-take = Puoi prendere { $card_the } solo per calare subito, e non puoi farlo. Pesca.
panguingue-dead-discard = { CAPITAL($card_the) } viene dalla mano di un giocatore, e in sala da gioco uno scarto così è morto. Pesca.
panguingue-meld-the-taken = Hai preso { $card_the }: devi calare quella carta prima di scartare.
panguingue-discard-the-drawn = Non hai calato { $card_the } che hai pescato, quindi devi scartare quella carta.
panguingue-not-held = Non hai { $card_the }.

panguingue-too-few-copies =
    { $owned ->
        [0] Non hai { $card_the }, né in mano né sul tuo tavolo.
       *[other]
            Tra la mano e il tuo tavolo hai { $card_the } solo in { $owned ->
                [one] { $owned } copia
               *[other] { $owned } copie
            }.
    }
panguingue-table-must-stay = Calando si elenca tutto il proprio tavolo, e ogni carta deve restarci: { $melds }.
panguingue-add-a-card = Devi aggiungere almeno una carta al tuo tavolo.
panguingue-use-the-taken = La calata deve usare { $card_the } che hai preso.
panguingue-use-the-drawn = La calata deve usare { $card_the } che hai pescato.
panguingue-keep-the-group = Un gruppo di un solo seme non ne accetta altri: devi tenere un gruppo fatto solo di { $card }.
panguingue-name-your-table = Indica le carte di tutto il tuo tavolo, con / tra le calate: meld 3S 3H 3D / 4C 5C 6C.
panguingue-table-too-big = Un tavolo ha al massimo undici carte, non { $size }.
panguingue-not-a-meld = { $cards } non è una calata valida.
panguingue-meld-too-small = Per una calata servono almeno tre carte.
panguingue-meld-too-big = Un tavolo ha al massimo undici carte.
panguingue-bad-group = Un gruppo deve essere tutto di un seme o averne almeno tre; solo assi e { $rank_plural } possono averne due.
panguingue-index = { $rank_index }
panguingue-bad-sequence = Una scala segue l'ordine { $order }, senza buchi, senza doppioni e senza ricominciare da capo.
panguingue-group-or-sequence = Una calata è un gruppo di carte dello stesso valore, o una scala di un solo seme.
panguingue-sequence = Scala { $suit_of }, da { $low } a { $high }
panguingue-group = Gruppo { $suit_of }
panguingue-valle-group = Gruppo valle { $suit_of }
panguingue-mixed-group = Gruppo di semi diversi
panguingue-mixed-valle-group = Gruppo valle di semi diversi

panguingue-dropped = Ha lasciato, pagando il piatto
panguingue-conditions = Condizioni
panguingue-paid-for-conditions = Pagato per le condizioni
panguingue-going-out = Chiusura
panguingue-paid-the-winner = Pagato a chi vince
panguingue-conditions-again = Di nuovo le condizioni
panguingue-paid-again = Ripagate le condizioni di chi vince
panguingue-tops-returned = Piatto restituito: il tallone è finito
panguingue-the-tops = Il piatto
panguingue-from-each = { $what }: { $chips } a testa da { $players } giocatori
