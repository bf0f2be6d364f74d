panguingue-table-stay = Rester
panguingue-table-drop = Se coucher
panguingue-table-draw = Piocher
panguingue-table-take = Prendre
panguingue-table-take-card = Prendre { $card }
panguingue-table-take-discard = Prendre la défausse
panguingue-table-force = Forcer
panguingue-table-do-not-force = Ne pas forcer
panguingue-table-meld-cards = Poser { $cards }
panguingue-table-stay-or-drop = Rester, ou payer le pot et vous coucher ?
panguingue-table-drop-title = Vous coucher pour cette donne ?
panguingue-table-drop-body = Vous payez le pot, et ne jouez plus jusqu'à la donne suivante.
panguingue-table-drop-yes = Me coucher
panguingue-table-drop-no = Garder mes cartes
panguingue-table-force-it =
    { $name } a { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } et peut poser votre { $card }. Forcer ?
panguingue-table-must-take = On vous force à prendre { $card }
panguingue-table-may-take = Vous pouvez poser { $card }
panguingue-table-choose-discard = Choisissez une défausse

panguingue-table-said-discard = Défausse : { $card }
panguingue-table-said-meld = Mon tableau est maintenant { $melds }

panguingue-table-void = La pioche est épuisée : personne ne gagne.
panguingue-table-wins-alone =
    { $who ->
        [you] Vous gagnez
       *[one] { $name } gagne
    } la donne : tous les autres se sont couchés.
panguingue-table-wins-out =
    { $who ->
        [you] Vous sortez et gagnez la donne.
       *[one] { $name } sort et gagne la donne.
    }
panguingue-table-took =
    { $who ->
        [you] Vous avez pris { $card }
       *[one] { $name } a pris { $card }
    }
panguingue-table-forced-you = { $name } vous force.
panguingue-table-forced =
    { $who ->
        [you] Vous avez forcé { $other }.
       *[one] { $name } a forcé { $other }.
    }
panguingue-table-melded =
    { $who ->
        [you] Vous avez posé.
       *[one] { $name } a posé.
    }
panguingue-table-melded-for =
    { $who ->
        [you] Vous avez posé
       *[one] { $name } a posé
    }, pour { $chips ->
        [one] { $chips } jeton
       *[other] { $chips } jetons
    } par joueur.

panguingue-table-drawn = Piochée
panguingue-table-left = Reste { $count }
panguingue-table-discard-pile = Défausse
panguingue-table-dead = Morte
panguingue-table-tops = Pot

panguingue-table-others = Les autres joueurs
panguingue-table-stays = reste
panguingue-table-dropped = hors jeu
panguingue-table-chips =
    { $count ->
        [one] { $count } jeton
       *[other] { $count } jetons
    }
panguingue-table-column-chips = Jetons
panguingue-table-your-melds = Vos combinaisons
panguingue-table-nearest-melds = Les combinaisons du joueur le plus proche
panguingue-table-no-melds = Rien de posé
panguingue-table-out = Hors de cette donne
panguingue-table-meld-worth = { $cards }, valeur { $value }
panguingue-table-your-chips = Vos jetons
panguingue-table-collected = Encaissé
panguingue-table-collected-by-others = Encaissé par les autres

panguingue-table-your-table = Votre tableau
panguingue-table-melds-go-here = Vos combinaisons vont ici
panguingue-table-new-meld = Combiner
panguingue-table-to-hand = En main
panguingue-table-put-back = Remettre
panguingue-table-best-meld = Au mieux
panguingue-table-add-here = Ajouter
panguingue-table-no-meld = Invalide
panguingue-table-worth = Vaut { $value }
panguingue-table-add-to = Ajouter ici, à { $cards }
panguingue-table-meld-number = Combinaison { $number }
panguingue-table-add-or-new = Complétez une combinaison, ou créez-en une.
panguingue-table-choose-three = Prenez trois cartes ou plus, puis Combiner.
panguingue-table-checking = Vérification…
panguingue-table-collects =
    { $chips ->
        [0] Tableau valable. Il ne rapporte rien.
        [one] Cela rapporte { $chips } jeton.
       *[other] Cela rapporte { $chips } jetons.
    }
panguingue-table-goes-out =
    { $chips ->
        [one] Vous sortez, et encaissez { $chips } jeton !
       *[other] Vous sortez, et encaissez { $chips } jetons !
    }
panguingue-table-can-meld = Vous pouvez poser.
panguingue-table-you-drew = Vous piochez { $card }.
panguingue-table-meld-taken = Posez { $card }.
panguingue-table-forced-to-meld = On vous force à poser { $card }.
panguingue-table-tap-any = Touchez vos cartes, en main ou posées.
panguingue-table-tap-hand = Touchez les cartes à poser.
panguingue-table-lay-down =
    { $chips ->
        [0] Poser
       *[other] Poser pour +{ $chips }
    }
panguingue-table-go-out =
    { $chips ->
        [0] Sortir
       *[other] Sortir pour +{ $chips }
    }
panguingue-table-meld-or-discard = Posez, ou choisissez une défausse
panguingue-table-your-meld = À vous de poser
