hint-only-move = È l'unica mossa che hai.
hint-by-trial = Il bot esperto la preferisce, dopo aver provato molte mani compatibili con quel che hai visto.
hint-the = { $card_the }

hint-as-trumps =
    { $count ->
        [0] Con trionfo a { $suit } non hai trionfi.
        [one] Con trionfo a { $suit } hai un trionfo: { $best }.
       *[other] Con trionfo a { $suit } hai { $count } trionfi, con in testa { $best }.
    }
hint-trumps =
    { $count ->
        [0] Non hai trionfi.
        [one] Hai un trionfo: { $best }.
       *[other] Hai { $count } trionfi, con in testa { $best }.
    }
hint-tops =
    { $count ->
        [0] Non hai la carta più alta di nessun seme.
        [one] Hai la carta più alta di un seme: { $cards }.
       *[other] Hai la carta più alta di { $count } semi: { $cards }.
    }
hint-longest-suit = Nessun seme te ne darebbe di più.
hint-voids = Resterai senza { $suits }.
hint-keeps-trumps = Tieni tutti i trionfi.
hint-trumps-and-voids = Tieni tutti i trionfi, e resti senza { $suits }.

hint-pitch = La prima carta giocata decide il trionfo.
hint-unbeatable-lead = Nessuna carta ancora in gioco può battere { $card_the }.
hint-only-a-trump-beats = Solo un trionfo può battere { $card_the }.
hint-draws-trumps = Aprire a trionfo fa cadere i trionfi: tu ne hai { $held }, gli altri al massimo { $out }.
hint-singleton = Dopo { $card_the } resterai senza { $suit }.
hint-highest = È la più alta delle tue { $count } carte { $suit_of }.
hint-lowest = È la più bassa delle tue { $count } carte { $suit_of }.
hint-middle = È una delle tue { $count } carte { $suit_of }.

hint-suitless = Giocando { $card_the } conservi le altre carte per le prossime prese.
hint-beats = Batte { $card_the }, finora la carta migliore.
hint-threats =
    Tra le carte che non hai visto, { $count ->
        [one] { $count } può
       *[other] { $count } possono
    } batterla.
hint-wins-last =
    { $count ->
        [0] Dopo di te non gioca nessuno, quindi prendi con { $card_the }.
       *[other] Dopo di te non gioca nessuno, quindi prendi con { $card_the }, e la presa contiene { $counters }.
    }
hint-wins-surely =
    { $count ->
        [0] Nessuna carta ancora in gioco può battere { $card_the }.
       *[other] Nessuna carta ancora in gioco può battere { $card_the }, e la presa contiene { $counters }.
    }
hint-counter-home = Così metti in salvo una carta da punti.
hint-partner-winning = Per ora prende il tuo compagno, con { $best_the }.
hint-partner-sure = Il tuo compagno prende di sicuro con { $best_the }, quindi non serve superarlo.
hint-partner-sure-gift = Il tuo compagno prende di sicuro con { $best_the }, quindi portate a casa { $card_the }.
hint-ducks = Non superi { $best_the }, e conservi { $kept_the }.
hint-cannot-beat = Nessuna carta che puoi giocare batte { $best_the }.
hint-cheapest = Nessuna carta che puoi giocare vale meno.
