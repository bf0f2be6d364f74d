daily-way-in = Le mani di oggi
daily-title = Le mani di oggi: { $title }
daily-about = Oggi tutti giocano le stesse { $count } mani, contro gli stessi bot. Niente consigli, e le mosse non si annullano. Le mani nuove arrivano a mezzanotte UTC.
daily-play = Gioca le mani di oggi
daily-carry-on = Continua le mani di oggi
daily-finish-earlier = Finisci le mani del giorno { $day }
daily-to-today = Vai alle mani di oggi
daily-see-result = Guarda com'è andata
daily-deal = Mano
daily-you = Tu
daily-bot = Bot esperto al tuo posto
daily-total = Totale
daily-others = altri { $change }
daily-bot-playing = Il bot esperto sta giocando le tue carte…
daily-ahead = Hai fatto meglio del bot esperto.
daily-level = Hai fatto come il bot esperto.
daily-behind = Stavolta ha fatto meglio il bot esperto.
daily-how-compared = Conta il tuo punteggio meno quello degli altri.
daily-streak =
    Serie: { $count ->
        [one] { $count } giorno
       *[other] { $count } giorni di fila
    }
daily-share = Condividi il risultato
daily-share-heading = Eldest, { $title }, { $day }
daily-share-marks = Contro il bot esperto: { $marks }
daily-not-a-day = Un giorno si scrive come 2026-12-25, e non può essere nel futuro.
daily-not-daily = Quel tavolo non è per le mani del giorno.
daily-no-take-back = Qui le mosse non si annullano, così tutti giocano alle stesse condizioni.
