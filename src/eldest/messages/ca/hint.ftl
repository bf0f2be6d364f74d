hint-only-move = És l'única jugada que tens.
hint-by-trial = El robot fort la prefereix, després de provar mans que quadren amb el que has vist.
hint-the = { $card_the }

hint-as-trumps =
    { $count ->
        [0] Si el trumfo és { $suit }, no en tens cap.
        [one] Si el trumfo és { $suit }, en tens un: { $best }.
       *[other] Si el trumfo és { $suit }, en tens { $count }, encapçalats amb { $best }.
    }
hint-trumps =
    { $count ->
        [0] No tens cap trumfo.
        [one] Tens un trumfo: { $best }.
       *[other] Tens { $count } trumfos, encapçalats amb { $best }.
    }
hint-tops =
    { $count ->
        [0] No tens la carta més alta de cap pal.
        [one] Tens la carta més alta d'un pal: { $cards }.
       *[other] Tens la carta més alta de { $count } pals: { $cards }.
    }
hint-longest-suit = Amb cap altre pal no en tindries més.
hint-voids = Et quedaràs sense { $suits }.
hint-keeps-trumps = Conserves tots els trumfos.
hint-trumps-and-voids = Conserves tots els trumfos i et quedes sense { $suits }.

hint-pitch = La primera sortida marca el trumfo.
hint-unbeatable-lead = Cap carta de les que queden no pot matar { $card_the }.
hint-only-a-trump-beats = Només un trumfo pot matar { $card_the }.
hint-draws-trumps = Arrossegant fas caure els trumfos: tu en tens { $held }, i els altres, com a molt, { $out }.
hint-singleton = Si jugues { $card_the }, et quedes sense { $suit }.
hint-highest =
    { $count ->
        [2] És la més alta de les teves dues cartes { $suit_of }.
       *[other] És la més alta de les teves { $count } cartes { $suit_of }.
    }
hint-lowest =
    { $count ->
        [2] És la més baixa de les teves dues cartes { $suit_of }.
       *[other] És la més baixa de les teves { $count } cartes { $suit_of }.
    }
hint-middle = És una de les teves { $count } cartes { $suit_of }.

hint-suitless = Si jugues { $card_the }, et guardes les altres cartes per a més endavant.
hint-beats = Mata { $card_the }, la millor carta fins ara.
hint-threats =
    { $count ->
        [0] De les cartes que no has vist, cap no la pot matar.
        [one] De les cartes que no has vist, { $count } la podria matar.
       *[other] De les cartes que no has vist, { $count } la podrien matar.
    }
hint-wins-last =
    { $count ->
        [0] Tanques la basa, així que guanyes amb { $card_the }.
       *[other] Tanques la basa, així que guanyes amb { $card_the }, i t'endús { $counters }.
    }
hint-wins-surely =
    { $count ->
        [0] Res del que queda no pot matar { $card_the }.
       *[other] Res del que queda no pot matar { $card_the }, i a la basa hi ha { $counters }.
    }
hint-counter-home = Així assegures una carta de punts.
hint-partner-winning = De moment guanya el teu company, amb { $best_the }.
hint-partner-sure = El teu company té la basa segura amb { $best_the }, i no cal que la matis.
hint-partner-sure-gift = El teu company té la basa segura amb { $best_the }, i li pots carregar { $card_the }.
hint-ducks = No mata { $best_the }, i et guardes { $kept_the }.
hint-cannot-beat = Res del que pots jugar no mata { $best_the }.
hint-cheapest = No pots jugar cap carta que valgui menys.
