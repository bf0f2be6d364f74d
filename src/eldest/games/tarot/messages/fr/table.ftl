tarot-table-card-order = Hiérarchie
tarot-table-order-title = Les cartes, de la plus forte à la plus faible
tarot-table-order-long = Épées et bâtons
tarot-table-order-round = Coupes et deniers vont à l'envers
tarot-table-order-round-help = Sous le valet, le plus petit nombre l'emporte. { $knight } est le cavalier.
tarot-table-order-piedmontese = L'Ange, 20, bat le Monde, 21.
tarot-table-order-bolognese = Par tradition, seuls les atouts 5 à 16 sont numérotés. Des quatre Maures, le dernier joué l'emporte.
tarot-table-order-fool = { CAPITAL($card_the) }
tarot-table-order-fool-help = Ce n'est pas un atout. Jouez-le quand vous voulez : il ne fait jamais le pli, mais vous le gardez.

tarot-table-threes = Les cartes se comptent par trois : leurs valeurs, moins 2. Le Fou compte à part.
tarot-table-declared = Déclaré
tarot-table-won-in-tricks = Ramassé dans les plis
tarot-table-wild = joker
tarot-table-wild-for = pour { $card }

tarot-table-declare-raised = Déclarer les cartes levées ?
tarot-table-declare-help = Vous marquez aussitôt, mais les autres voient vos cartes.
tarot-table-counting = Calcul…
tarot-table-nothing = Rien
tarot-table-my-best = Au mieux
tarot-table-declare = Déclarer
tarot-table-declare-points = Déclarer { $points }
tarot-table-said-declare = Je déclare { $points }
tarot-table-show = Montrer { $cards }
tarot-table-declarations = Déclarations
tarot-table-has-shown = { $name } a montré { $cards }
tarot-table-declared-by =
    { $who ->
        [you] Vous avez déclaré { $points }
       *[one] { $name } a déclaré { $points }
    }
tarot-table-shown-by =
    { $who ->
        [you] Vous avez montré
       *[one] { $name } a montré
    }
tarot-table-played = jouée

tarot-table-busso = Busso
tarot-table-busso-says = j'ai du jeu
tarot-table-busso-said = Busso : du jeu à { $suit }
tarot-table-volo = Volo
tarot-table-volo-says = ma dernière
tarot-table-volo-said = Volo : plus rien à { $suit }
tarot-table-volo-needs = Volo ne va qu'avec votre dernière carte d'une couleur.
tarot-table-striscio = Striscio
tarot-table-striscio-says = il m'en reste
tarot-table-striscio-said = Striscio : il m'en reste à { $suit }
tarot-table-striscio-needs = Striscio ne va qu'avec une carte qui n'est pas votre dernière de la couleur.
tarot-table-signal-where = Un signal ne va qu'avec un atout, ou une couleur dont le roi est tombé.
tarot-table-lead-or-signal = Entamez, avec ou sans signal
tarot-table-lead-with = Entamez, avec { $signal }

tarot-table-combinations = Combinaisons
tarot-table-so-far =
    { $points ->
        [0] { $name } : rien pour l'instant
       *[other] { $name } : { $points } pour l'instant
    }
tarot-table-won = ramassée
tarot-table-held = dans votre main
tarot-table-not-won = pas encore ramassée
tarot-table-still-open = Encore possible
tarot-table-out-of-reach = Hors d'atteinte
tarot-table-up-to = jusqu'à { $most }
tarot-table-prospects-help = D'après les cartes que vous avez vues. Les déclarations sont déjà marquées.
tarot-table-deal-ending = Cette donne se termine : on va la compter.
