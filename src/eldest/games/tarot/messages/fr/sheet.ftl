tarot-sheet-counts = Le compte de chaque tas
tarot-sheet-counts-help = On compte trois par trois, avec l'écart pour le donneur.
tarot-sheet-dealer-counts = { $name } a donné, et les trois cartes de son écart comptent au moins 1.
tarot-count-scarto-prompt = Le tas d'un joueur ; celui du donneur comprend l'écart.
tarot-count-size-with-fool =
    Un tas avec le Fou ne peut pas avoir { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } : il se compte par trois, et le Fou fait une carte de plus, ou laisse un groupe incomplet.
tarot-count-size-without-fool =
    Un tas sans le Fou ne peut pas avoir { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } : il se compte par trois, et le Fou fait une carte de plus, ou laisse un groupe incomplet.
tarot-count-scores = { $count }, marque { $points }.

tarot-sheet-enter-by = Saisir
tarot-sheet-by-cards = Les cartes
tarot-sheet-by-points = Les points
tarot-sheet-declaration = Déclaration
tarot-sheet-declaration-help = Elle marque aussitôt, et peut gagner la partie.
tarot-sheet-who-declares = Qui déclare ?
tarot-sheet-cards-shown = Les cartes montrées
tarot-sheet-points-declared = Points déclarés
tarot-sheet-declared-item = Déclaré
tarot-sheet-declared = { $name } a déclaré { $points }
tarot-sheet-already-declared = { $name } a déjà déclaré dans cette donne. Modifiez plutôt cette saisie-là.
tarot-sheet-too-many-shown = Cela fait { $count } cartes, et une main en a { $size }.
tarot-sheet-no-combination = Ces cartes ne font ni cricca ni séquence.
tarot-sheet-already-shown = Un autre joueur a déjà montré { $card_the }.
tarot-sheet-who-won-last = Qui a fait le dernier pli ?
tarot-sheet-whose-pile = Le tas de qui ?
tarot-sheet-whose-pile-help = Le plus petit va plus vite : l'autre est le reste du jeu.
tarot-sheet-pile = Le tas
tarot-sheet-pile-help = Avec l'écart du donneur. Il est vide si le camp n'a fait aucun pli.
tarot-sheet-pile-empty = Le tas est vide. Ce camp n'a-t-il fait aucun pli ? Les autres marqueraient alors tout le jeu.
tarot-sheet-combinations = Combinaisons
tarot-sheet-the-count = Le compte : { $shares }
tarot-sheet-must-have-a-trick = Le camp { $name } a forcément fait un pli, soit au moins 2 points de cartes.
tarot-sheet-pile-size =
    Le tas du camp { $name } ne peut pas avoir { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }.
tarot-sheet-pile-with-discards = { $dealer } a donné : ce tas a donc les deux cartes de l'écart, et quatre par pli ; une de plus s'il a gardé le Matto d'un pli perdu, une de moins si ce sont les autres.
tarot-sheet-pile-without-discards = { $dealer } a donné : ce tas n'a donc pas l'écart, et a quatre cartes par pli ; une de plus s'il a gardé le Matto d'un pli perdu, une de moins si ce sont les autres.
tarot-sheet-no-trick-no-last = Le camp { $name } n'a fait aucun pli, donc pas le dernier.
tarot-count-ottocento-prompt = Le plus petit tas donne le score des deux camps.
tarot-count-hand-size = Une main a { $size } cartes, et non { $count }.
tarot-count-no-trick = Un camp sans pli n'a pas de tas, et ne peut pas avoir le dernier pli.

tarot-declare-not-now = On ne déclare qu'au premier pli, juste avant de jouer.
tarot-declare-not-held = Vous n'avez pas { $cards }.
tarot-declare-idle = Pas encore dans une combinaison : { $cards }.
