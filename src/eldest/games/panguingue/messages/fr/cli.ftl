panguingue-cli-help =
    Pour poser, ne nommez que les nouvelles cartes : pose 5♠ 5♥ 5♦, ou pose 7♣, ou les deux : pose 5♠ 5♥ 5♦ / 7♣.
    Pour scinder ou emprunter, nommez les combinaisons voulues : pose 2♣ 3♣ 4♣ / 4♣ 5♣ 6♣.
    `pose` tout court vous fait sortir si c'est possible, et forme sinon le tableau qui vaut le plus.
panguingue-cli-nothing-to-meld = Vous ne pouvez rien poser pour l'instant. C'est à vous de { $task }.
panguingue-cli-fits-none = { CAPITAL($card_the) } ne va sur aucune de vos combinaisons, et il faut au moins trois cartes pour en former une.
panguingue-cli-melds =
    { $who } { $person ->
        [you] posez
        [yours] posez
        [several] posent
       *[one] pose
    } { $move }
panguingue-cli-takes =
    { $who } { $person ->
        [you] prenez
        [yours] prenez
        [several] prennent
       *[one] prend
    } { $move }
panguingue-cli-stays =
    { $who } { $person ->
        [you] restez
        [yours] restez
        [several] restent
       *[one] reste
    }
panguingue-cli-forces =
    { $who } { $person ->
        [you] forcez
        [yours] forcez
        [several] forcent
       *[one] force
    }
panguingue-cli-drops =
    { $who } { $person ->
        [you] vous couchez
        [yours] vous couchez
        [several] se couchent
       *[one] se couche
    }

panguingue-cli-spread =
    { $worth ->
        [0] { $melds }
       *[other] { $melds }  (valeur { $worth })
    }
panguingue-cli-dropped = hors jeu
panguingue-cli-stock = Pioche
panguingue-cli-stock-and-tops =
    { $tops ->
        [0] { $cards } cartes
       *[other] { $cards } cartes · { $tops } jetons au pot
    }
panguingue-cli-discard = Défausse
panguingue-cli-top-discard =
    { $dead ->
        [true] { $card }  (morte)
       *[false] { $card }
    }
panguingue-cli-taken = Prise
panguingue-cli-drawn = Piochée
