tarot-game-scarto = Il modo più facile di imparare i tarocchi: 78 carte piemontesi, niente asta, ognuno per sé.
tarot-game-scarto-title = Scarto
tarot-game-scarto-place = Piemonte: tre giocatori, 78 carte, e contano solo le carte prese.
tarot-game-ottocento = Cinque secoli di tarocchino bolognese: fai sequenze col compagno, e rompi quelle degli avversari.
tarot-game-ottocento-title = Ottocento
tarot-game-ottocento-place = Bologna: due coppie, 62 carte, con combinazioni e segnali.
tarot-option-signals = Chi apre può fare un segnale: busso, volo o striscio.
tarot-option-signals-title = Segnali

tarot-task-declare = accusare le combinazioni, volendo
tarot-task-signal = aprire, volendo con un segnale
tarot-keep-honours = Devi tenere { $card_the }: i re, l'Angelo e il Matto non si scartano mai.
tarot-keep-the-bagatto = Devi tenere { $card_the }: il Bagatto si può scartare solo se è il tuo unico trionfo.
tarot-keep-tarocchi = Devi tenere { $card_the }: i re e i tarocchi non si scartano mai.
tarot-show-the-rest = Ogni carta che mostri deve far parte di una combinazione: completane una con { $cards }.
tarot-already-shown = Hai già mostrato { $card_the }.
tarot-in-no-combination = { CAPITAL($card_the) } non entra in nessuna delle tue combinazioni.
tarot-signal-only-a-lead = Il segnale si fa solo con la carta che apre la presa.
tarot-signal-not-this-suit = Il segnale si fa solo con un trionfo, o con un seme il cui re è uscito in una presa precedente.
tarot-volo-is-untrue = Volo vuol dire che è la tua ultima carta del seme, e non lo è: puoi dire striscio.
tarot-striscio-is-untrue = Striscio vuol dire che hai altre carte del seme, e non ne hai: puoi dire volo.

tarot-three = Tre carte da punti
tarot-two-and-a-blank = Due e una scartina
tarot-one-and-two-blanks = Una e due scartine
tarot-the-fool = Il Matto
tarot-count = Un conto di { $count }, meno { $par }
tarot-owes-a-stake =
    { $above ->
        [one] Ultimo posto: deve una posta a chi vince
       *[other] Ultimo posto: deve una posta a ciascuno degli altri
    }

tarot-cricca-tarocchi = Cricca di tarocchi
tarot-cricca-rank = Cricca di { $rank_plural }
tarot-doubled-cricche = Criccone: tre o più cricche valgono doppio
tarot-grande = Grande
tarot-sequence-suit = Sequenza { $suit_of }
tarot-sequence-moors = Sequenza di Mori
tarot-sequence-aces = Sequenza di assi
tarot-doubled-sequences = Tre o più sequenze valgono doppio
tarot-declared = Accuso: { $line }
tarot-card-points = Punti delle carte
tarot-last-trick = Ultima presa
