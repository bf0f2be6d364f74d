count-title = Compteur
count-game = Jeu
count-loading = Chargement…
count-no-cards = Aucune carte
count-choose-trumps = Choisissez d'abord l'atout.
count-counting = Calcul…
count-retrying = Pas encore de réponse. Nouvel essai…
count-total = Total
count-this-pile = Ce tas
count-other-side = Autre camp
count-the-other-side = L'autre camp
count-working = Détail
count-the-working = Le détail du compte
count-working-empty = Chaque étape du compte s'affichera ici.
count-not-whole = Ce tas n'est pas encore complet.
count-trumps = Atout
count-players = Joueurs
count-last-trick = Avec le dernier pli
count-these-are = Ces cartes sont
count-a-pile = Le tas d'un camp
count-a-declaration = Une déclaration
count-pips = 8, 9, 10 au lieu de V, D, R
count-side-won = Les cartes ramassées par un camp.

count-typed-cards = Les cartes, par écrit
count-type-cards = Touchez les cartes, ou tapez-les
count-type-melds = Touchez, ou tapez : { $example }
count-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
count-card-times = { $name }, { $count } fois
count-next-meld = Suivante
count-undo = Annuler
count-clear = Effacer
count-suit-title = { CAPITAL($suit) }

count-too-long = Une liste de cartes ne peut dépasser { NUMBER($most, useGrouping: "always") } caractères.
count-too-many-copies =
    { CAPITAL($card) } figure { $count ->
        [2] deux
       *[other] { $count }
    } fois, et le jeu n'en a que { $most }.
count-not-whole-tricks = Un pli a { $players } cartes : un tas ne peut donc pas en avoir { $count }.
count-pile-too-big = On ne joue que { $most } cartes par donne : un tas ne peut donc pas en avoir { $count }.
count-no-counter = { $game } n'a pas de tas à compter : prenez une feuille de marque. Le compteur sert pour { $games }.
count-no-declarations = { $game } n'a pas de déclarations.
count-no-last-trick = { $game } n'accorde pas de points au dernier pli.
count-declaration-last-trick = Une déclaration précède le jeu : elle ne peut pas avoir le dernier pli.
count-needs-trumps = { $game } : le compte dépend de l'atout. Indiquez-le, par exemple avec --trump H.
count-bad-trumps = L'atout doit être { $suits }, et non { $given }.
count-suit-choice = { $letter } ({ $suit })
