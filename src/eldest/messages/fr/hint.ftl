hint-only-move = C'est votre seul coup possible.
hint-by-trial = Le robot fort le préfère, après avoir joué des donnes compatibles avec ce que vous avez vu.
hint-the = { $card_the }

hint-as-trumps =
    { $count ->
        [0] À { $suit }, vous n'avez aucun atout.
        [one] À { $suit }, vous avez { $count } atout : { $best }.
       *[other] À { $suit }, vous avez { $count } atouts, dont { $best }.
    }
hint-trumps =
    { $count ->
        [0] Vous n'avez aucun atout.
        [one] Vous avez { $count } atout : { $best }.
       *[other] Vous avez { $count } atouts, dont { $best }.
    }
hint-tops =
    { $count ->
        [0] Vous n'avez la carte maîtresse d'aucune couleur.
        [one] Vous avez la carte maîtresse dans { $count } couleur : { $cards }.
       *[other] Vous avez la carte maîtresse dans { $count } couleurs : { $cards }.
    }
hint-longest-suit = Aucune couleur ne vous en donnerait plus.
hint-voids = Il ne vous restera rien à { $suits }.
hint-keeps-trumps = Vous gardez tous vos atouts.
hint-trumps-and-voids = Vous gardez tous vos atouts, et rien à { $suits }.

hint-pitch = La première entame fixe l'atout.
hint-unbeatable-lead = Aucune carte encore en jeu ne peut battre { $card_the }.
hint-only-a-trump-beats = Seul un atout peut battre { $card_the }.
hint-draws-trumps = Jouer atout fait tomber les atouts : vous en avez { $held }, et les autres { $out } au plus.
hint-singleton = Après { $card_the }, vous n'aurez plus { $suit_of }.
hint-highest = C'est la plus forte de vos { $count } cartes { $suit_of }.
hint-lowest = C'est la plus faible de vos { $count } cartes { $suit_of }.
hint-middle = C'est l'une de vos { $count } cartes { $suit_of }.

hint-suitless = En jouant { $card_the }, vous gardez vos autres cartes pour la suite.
hint-beats = Cette carte bat { $card_the }, la plus forte jusqu'ici.
hint-threats =
    { $count ->
        [one] Parmi les cartes que vous n'avez pas vues, { $count } peut la battre.
       *[other] Parmi les cartes que vous n'avez pas vues, { $count } peuvent la battre.
    }
hint-wins-last =
    { $count ->
        [0] Vous jouez en dernier : { $card_the } fait le pli.
       *[other] Vous jouez en dernier : { $card_the } fait le pli, qui contient { $counters }.
    }
hint-wins-surely =
    { $count ->
        [0] Plus rien ne peut battre { $card_the }.
       *[other] Plus rien ne peut battre { $card_the }, et le pli contient { $counters }.
    }
hint-counter-home = Vous sauvez ainsi une carte à points.
hint-partner-winning = Votre partenaire est maître pour l'instant, avec { $best_the }.
hint-partner-sure = Votre partenaire fera le pli avec { $best_the } : inutile de monter.
hint-partner-sure-gift = Votre partenaire fera le pli avec { $best_the } : votre camp ramasse donc { $card_the }.
hint-ducks = Vous restez sous { $best_the }, et gardez { $kept_the }.
hint-cannot-beat = Aucune de vos cartes jouables ne bat { $best_the }.
hint-cheapest = Aucune de vos cartes jouables ne vaut moins.
