hint-only-move = Het is uw enige zet.
hint-by-trial = De sterke robot verkiest dit, na giften te hebben uitgespeeld die passen bij wat u gezien hebt.
hint-the = { $card_the }

hint-as-trumps =
    Met { $suit } als troef hebt u { $count ->
        [0] geen troeven.
        [one] { $count } troef: { $best }.
       *[other] { $count } troeven, met bovenaan { $best }.
    }
hint-trumps =
    U hebt { $count ->
        [0] geen troeven.
        [one] { $count } troef: { $best }.
       *[other] { $count } troeven, met bovenaan { $best }.
    }
hint-tops =
    U hebt { $count ->
        [0] van geen enkele kleur de hoogste kaart.
        [one] de hoogste kaart van { $count } kleur: { $cards }.
       *[other] de hoogste kaart van { $count } kleuren: { $cards }.
    }
hint-longest-suit = Met geen enkele kleur hebt u er meer.
hint-voids = U houdt geen { $suits } over.
hint-keeps-trumps = U houdt al uw troeven.
hint-trumps-and-voids = U houdt al uw troeven, en geen { $suits }.

hint-pitch = De eerste uitkomst maakt troef.
hint-unbeatable-lead = Geen kaart die nog in het spel is, kan over { $card_the }.
hint-only-a-trump-beats = Alleen een troef kan over { $card_the }.
hint-draws-trumps = Met troef uitkomen haalt de troeven eruit: u hebt er { $held }, de anderen hoogstens { $out }.
hint-singleton = Na { $card_the } hebt u geen { $suit } meer.
hint-highest = Het is de hoogste van uw { $count } { $suit }.
hint-lowest = Het is de laagste van uw { $count } { $suit }.
hint-middle = Het is een van uw { $count } { $suit }.

hint-suitless = Door { $card_the } te spelen, houdt u uw andere kaarten voor latere slagen.
hint-beats = Ze gaat over { $card_the }, tot nu toe de beste kaart.
hint-threats =
    Van de kaarten die u niet gezien hebt, { $count ->
        [one] kan
       *[other] kunnen
    } er { $count } nog over.
hint-wins-last =
    { $count ->
        [0] U speelt als laatste, dus { $card_the } wint.
       *[other] U speelt als laatste, dus { $card_the } wint, en de slag bevat { $counters }.
    }
hint-wins-surely =
    { $count ->
        [0] Niets wat nog in het spel is, kan over { $card_the }.
       *[other] Niets wat nog in het spel is, kan over { $card_the }, en de slag bevat { $counters }.
    }
hint-counter-home = Zo haalt u een puntenkaart veilig binnen.
hint-partner-winning = Uw maat ligt voorlopig, met { $best_the }.
hint-partner-sure = Uw maat is zeker van de slag met { $best_the }, dus u hoeft er niet over.
hint-partner-sure-gift = Uw maat is zeker van de slag met { $best_the }, dus { $card_the } is voor uw ploeg.
hint-ducks = Zo blijft u onder { $best_the } en houdt u { $kept_the }.
hint-cannot-beat = Niets wat u mag spelen, gaat over { $best_the }.
hint-cheapest = Geen kaart die u mag spelen, is minder waard.
