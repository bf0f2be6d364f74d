panguingue-game = Le grand rami de l'Ouest américain : jusqu'à seize joueurs, huit jeux, et des combinaisons qui paient.
panguingue-game-title = Panguingue
panguingue-game-place = Côte ouest des États-Unis, en famille et dans les cercles de jeu.
panguingue-option-deals = Combien de donnes dure la partie.
panguingue-option-deals-title = Donnes
panguingue-option-packs = Combien de jeux de 40 cartes on bat ensemble.
panguingue-option-packs-title = Jeux de cartes
panguingue-option-forcing = Vous pouvez obliger le joueur suivant à prendre une défausse qui va sur l'une de ses combinaisons.
panguingue-option-forcing-title = Forcer
panguingue-option-keep-draw = On pioche sans montrer la carte, puis on défausse celle qu'on veut.
panguingue-option-keep-draw-title = Garder la carte piochée
panguingue-option-card-room = On ne peut prendre que la première retourne ou une carte piochée qui vient d'être refusée, et toute pose doit employer la carte piochée ou prise.
panguingue-option-card-room-title = Cercle de jeu
panguingue-option-pips = Le jeu a des 8, des 9 et des 10 à la place des valets, des dames et des rois.
panguingue-option-pips-title = Sans figures
panguingue-preset-standard = Classique
panguingue-preset-card-room = Cercle de jeu
panguingue-preset-keep-the-draw = Garder la carte piochée
panguingue-card-room-shows-draws = Les options card_room et keep_draw ne vont pas ensemble : en cercle, on montre toute carte piochée.

panguingue-task-stay = rester ou quitter la donne
panguingue-task-draw = piocher ou prendre la défausse
panguingue-task-meld = poser ou défausser
panguingue-task-meld-taken = poser la carte prise
panguingue-task-force = forcer le joueur suivant à prendre la défausse, ou passer
panguingue-expect-discard = C'est à vous de défausser { $cards }.
panguingue-expect-meld = C'est à vous de poser, par exemple { $example }.
panguingue-expect-meld-or-discard = C'est à vous de poser, par exemple { $example }, ou de défausser { $cards }.
panguingue-meld-once = On ne pose qu'une fois par tour.
panguingue-forced = On vous force : il faut prendre et poser { $card_the }.
panguingue-draw-first = Un tour commence par une carte : piochez, ou prenez la défausse pour la poser.
panguingue-cannot-take = Pour prendre { $card_the }, il faudrait poser cette carte aussitôt, et c'est impossible. Piochez plutôt.
panguingue-dead-discard = { CAPITAL($card_the) } vient d'une main, et en cercle une telle défausse est morte. Piochez plutôt.
panguingue-meld-the-taken = Vous avez pris { $card_the } : il faut poser cette carte avant de défausser.
panguingue-discard-the-drawn = Vous avez pioché { $card_the } sans poser cette carte : il faut donc la défausser.
panguingue-not-held = Vous n'avez pas { $card_the }.

panguingue-too-few-copies =
    { $owned ->
        [0] Vous n'avez { $card_the } ni en main ni dans votre tableau.
       *[other] Vous n'avez que { $owned } fois { $card_the }, en main ou dans votre tableau.
    }
panguingue-table-must-stay = Une pose donne tout votre tableau, et chaque carte doit y rester : { $melds }.
panguingue-add-a-card = Il faut ajouter au moins une carte à votre tableau.
panguingue-use-the-taken = Votre pose doit employer la carte prise, { $card_the }.
panguingue-use-the-drawn = Votre pose doit employer la carte piochée, { $card_the }.
panguingue-keep-the-group = Un groupe d'une seule couleur n'en accepte pas d'autre : il faut garder un groupe fait de cette seule carte, { $card }.
panguingue-name-your-table = Nommez les cartes de tout votre tableau, avec / entre les combinaisons : meld 3S 3H 3D / 4C 5C 6C.
panguingue-table-too-big = Un tableau a onze cartes au plus, et non { $size }.
panguingue-not-a-meld = { $cards } n'est pas une combinaison.
panguingue-meld-too-small = Une combinaison demande au moins trois cartes.
panguingue-meld-too-big = Un tableau a onze cartes au plus.
panguingue-bad-group = Un groupe est d'une seule couleur, ou d'au moins trois ; seuls les as et les { $rank_plural } peuvent être de deux couleurs.
panguingue-index = { $rank_index }
panguingue-bad-sequence = Une suite va dans l'ordre { $order }, sans trou, sans doublon et sans boucler.
panguingue-group-or-sequence = Une combinaison est un groupe de même hauteur, ou une suite dans une couleur.
panguingue-sequence = Suite à { $suit }, { $low } à { $high }
panguingue-group = Groupe à { $suit }
panguingue-valle-group = Groupe valle à { $suit }
panguingue-mixed-group = Groupe panaché
panguingue-mixed-valle-group = Groupe valle panaché

panguingue-dropped = Abandon, payé au pot
panguingue-conditions = Conditions
panguingue-paid-for-conditions = Conditions payées
panguingue-going-out = Sortie
panguingue-paid-the-winner = Payé au gagnant
panguingue-conditions-again = Conditions, une seconde fois
panguingue-paid-again = Conditions du gagnant, payées de nouveau
panguingue-tops-returned = Pot rendu : la pioche est épuisée
panguingue-the-tops = Le pot
panguingue-from-each = { $what } : { $chips } de chacun des { $players } joueurs
