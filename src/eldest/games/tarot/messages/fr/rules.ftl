tarot-game-scarto = Le plus simple des tarots : 78 cartes piémontaises, pas d'enchères, chacun pour soi.
tarot-game-scarto-title = Scarto
tarot-game-scarto-place = Piémont : trois joueurs, 78 cartes, et seules comptent les cartes ramassées.
tarot-game-ottocento = Cinq siècles de tarot bolonais : bâtissez des séquences avec votre partenaire, et cassez les leurs.
tarot-game-ottocento-title = Ottocento
tarot-game-ottocento-place = Bologne : deux équipes, 62 cartes, avec combinaisons et signaux.
tarot-option-signals = Une entame peut s'accompagner d'un signal : busso, volo ou striscio.
tarot-option-signals-title = Signaux

tarot-task-declare = déclarer d'éventuelles combinaisons
tarot-task-signal = jouer, avec ou sans signal
tarot-keep-honours = Il faut garder { $card } : on n'écarte jamais un roi, l'Ange ni le Fou.
tarot-keep-the-bagatto = Il faut garder { $card } : le Bagatto ne s'écarte que s'il est votre seul atout.
tarot-keep-tarocchi = Il faut garder { $card } : on n'écarte jamais un roi ni un tarocco.
tarot-show-the-rest = Toute carte montrée doit faire partie d'une combinaison : montrez ce qui va avec { $cards }.
tarot-already-shown = { CAPITAL($card) } : cette carte est déjà montrée.
tarot-in-no-combination = { CAPITAL($card) } n'entre dans aucune combinaison de votre main.
tarot-signal-only-a-lead = Seule l'entame d'un pli peut porter un signal.
tarot-signal-not-this-suit = Un signal ne va qu'avec un atout, ou une couleur dont le roi est tombé à un pli précédent.
tarot-volo-is-untrue = Volo annonce votre dernière carte de la couleur, et ce n'est pas le cas : vous pouvez dire striscio.
tarot-striscio-is-untrue = Striscio annonce d'autres cartes de la couleur, et vous n'en avez plus : vous pouvez dire volo.

tarot-three = Trois cartes à points
tarot-two-and-a-blank = Deux, et une basse
tarot-one-and-two-blanks = Une, et deux basses
tarot-the-fool = Le Fou
tarot-count = Un compte de { $count }, moins { $par }
tarot-owes-a-stake =
    { $above ->
        [one] Dernière place : doit une mise au gagnant
       *[other] Dernière place : doit une mise à chacun des autres
    }

tarot-cricca-tarocchi = Cricca de tarocchi
tarot-cricca-rank = Cricca des { $rank_plural }
tarot-doubled-cricche = Cricche doublées, à partir de trois
tarot-grande = Grande
tarot-sequence-suit = Séquence { $suit_of }
tarot-sequence-moors = Séquence de Maures
tarot-sequence-aces = Séquence d'as
tarot-doubled-sequences = Séquences doublées, à partir de trois
tarot-declared = Déclaré : { $line }
tarot-card-points = Points des cartes
tarot-last-trick = Dernier pli
