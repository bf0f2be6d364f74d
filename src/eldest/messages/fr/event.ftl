event-name-empty = Une équipe doit avoir un nom.
event-name-long = Le nom « { $name } » est trop long : { $most } caractères au plus.
event-name-twice = Deux équipes s'appellent { $name }. Ajoutez un nom de famille ou un numéro pour les distinguer.
event-too-many-entrants = Un concours accepte jusqu'à { $most } équipes.
event-too-few-entrants = Cette formule demande au moins { $least } équipes.
event-too-many-groups = Avec { $entrants } équipes, le nombre de poules ne peut dépasser { $most }.
event-bad-advance = Le nombre de qualifiés par poule doit aller de { $least } à { $most }.
event-too-many-matches = Cela ferait { $matches } parties, et un concours en accepte jusqu'à { $most }. Prenez des poules ou le système suisse.
event-not-two-sides = Un concours demande un jeu à deux camps, et celui-ci ({ $game }) en a { $sides }.
event-bad-title = Un concours doit avoir un titre, de { $most } caractères au plus.
event-bad-date = « { $date } » n'est pas une date. Écrivez-la comme 2027-03-21.
event-too-many-rounds = Avec { $entrants } équipes, le nombre de tours ne peut dépasser { $most }, sinon certaines se rencontreraient deux fois.
event-bad-rounds = Le nombre de tours doit aller de 1 à { $most }.
event-newer-format = Ce concours vient d'une version plus récente d'Eldest.
event-no-such-entrant = Cette équipe n'existe pas.
event-no-such-round = Le tour { $round } n'a pas été tiré.
event-no-such-table = Le tour { $round } n'a pas de table { $table }.
event-results-missing =
    { $count ->
        [one] Au tour { $round }, il manque le résultat de la table { $tables }.
       *[other] Au tour { $round }, il manque les résultats des tables { $tables }.
    }
event-many-results-missing = Au tour { $round }, il manque les résultats de { $count } tables.
event-no-pairing-left = Aucun tour n'est plus possible sans que des équipes se retrouvent ou que l'une soit exempte deux fois. Pour finir le concours ici, réduisez son nombre de tours.
event-all-rounds-played = Tous les tours sont joués.
event-too-few-left = Il reste trop peu d'équipes pour un autre tour.
event-knockout-has-begun = La phase finale a commencé : personne ne peut plus y entrer.
event-knockout-draw = En phase finale, il faut un gagnant. Jouez une donne de plus.
event-knockout-moved-on = Cela changerait les qualifiés. Annulez d'abord le tour { $round }.
event-bad-scores = Un résultat est fait de deux nombres entiers, jusqu'à { $most }.
event-bad-forfeit = Indiquez le camp forfait : 0, 1 ou les deux.
event-cannot-postpone = Le tour suivant dépend de ce résultat : la partie ne peut pas être reportée.
event-not-latest-round = Ce n'est possible qu'au dernier tour tiré, le tour { $round }.
event-need-two = Choisissez deux équipes différentes.
event-has-withdrawn = Équipe retirée du concours : { $name }.
event-different-groups = Les équipes { $first } et { $second } ne sont pas dans la même poule.
event-have-met = Les équipes { $first } et { $second } se sont déjà rencontrées.
event-nothing-to-swap = Choisissez deux équipes qui ne sont pas à la même table.
event-had-bye = L'équipe { $name } serait exempte une deuxième fois.
event-has-result = La table de l'équipe { $name } a un résultat. Effacez-le d'abord.
event-has-table = L'équipe { $name } a déjà une table.
event-cards-seen = Ces cartes ont pu être vues. Annulez le tour et tirez-le de nouveau pour en avoir d'autres.
event-groups-have-begun = Les poules ne peuvent plus changer une fois le premier tour tiré.
event-no-clock = Fixez d'abord la durée d'un tour.
event-rounds-paired = Le tour { $round } est déjà tiré. Annulez-le pour avoir moins de tours.
event-needs-token = Il faut le lien de l'organisateur, ou celui de la table.
event-unknown-token = Ce lien n'est pas un lien de ce concours. Si les tables ont changé, demandez-en un nouveau à l'organisateur.
event-only-organiser = Seul l'organisateur peut changer cela.
event-other-table = Ce lien est celui d'une autre table.
event-table-closed = Le tour suivant est tiré : seul l'organisateur peut changer ce résultat.
event-table-changed = Les tables viennent de changer. Regardez de nouveau.
event-table-belongs = Cette table fait partie d'un concours. Ses joueurs s'y assoient par le lien de leur table.
event-cards-sealed = D'autres tables jouent les mêmes cartes : elles restent cachées tant que toutes n'ont pas fini.
event-cards-open = Ce tour est fini et ses cartes sont dévoilées : on ne peut plus les jouer.
event-duplicate-is-online = Une partie en duplicate se joue en ligne, et n'a donc pas de feuille de marque.
event-organiser-does-not-sit = Les joueurs s'assoient par le lien de leur table.

event-result-scores = { $first } { $a }, { $second } { $b }
event-result-forfeit = victoire pour { $winner }, { $loser } ayant déclaré forfait
event-result-both-forfeit = forfait des deux équipes, { $first } et { $second }

event-change-result =
    { $by ->
        [sheet] Tour { $round }, table { $table }, d'après sa feuille de marque : { $result }.
        [online] Tour { $round }, table { $table }, joué en ligne : { $result }.
        [table] Tour { $round }, table { $table }, envoyé par les joueurs : { $result }.
       *[organiser] Tour { $round }, table { $table } : { $result }.
    }
event-change-corrected = Tour { $round }, table { $table }, résultat corrigé : { $result }. Avant : { $before }.
event-change-cleared = Tour { $round }, table { $table } : résultat effacé. Avant : { $before }.
event-change-postponed = Tour { $round }, table { $table } : partie reportée.
event-change-title = Le titre est maintenant « { $title } ».
event-change-rounds = Le nombre de tours passe à { $rounds }.
event-change-cap =
    { $cap ->
        [0] Les scores comptent maintenant en entier.
       *[other] Un score compte maintenant pour { $cap } au plus.
    }
event-change-minutes =
    { $minutes ->
        [0] Les tours ne sont plus chronométrés.
        [one] Un tour dure maintenant { $minutes } minute.
       *[other] Un tour dure maintenant { $minutes } minutes.
    }
event-change-added = Inscription : { $names }.
event-change-renamed = Le nom { $before } devient { $name }.
event-change-withdrew = Abandon : { $name }.
event-change-came-back = De retour dans le concours : { $name }.
event-change-paired = Le tour { $round } a été tiré.
event-change-undone = Le tour { $round } a été annulé.
event-change-swapped = { $first } et { $second } ont échangé leurs places au tour { $round }.
event-change-regrouped = { $first } et { $second } ont échangé leurs poules.
event-change-seated = { $first } et { $second } ont reçu une table au tour { $round }.
event-change-date = Le tour { $round } a été déplacé au { $date }.

event-why-further = { $above } devant { $below } : meilleur parcours en phase finale.
event-why-won = { $above } devant { $below } : plus de parties gagnées, { $more } contre { $fewer }.
event-why-difference = { $above } devant { $below } : autant de parties gagnées, mais une meilleure différence, { $more } contre { $fewer }.
event-why-points = { $above } devant { $below } : autant de parties gagnées et même différence, mais plus de points, { $more } contre { $fewer }.
event-why-level = { $above } et { $below } sont à égalité en tout, et figurent dans l'ordre d'inscription.

event-place = Rang
event-entrant = Équipe
event-opponent = Adversaire
event-played = Jouées
event-won = Gagnées
event-difference = Différence
event-points = Points
event-score = Score
event-opponent-score = Score adverse
event-round = Tour
event-date = Date
event-table = Table
event-note = Remarque
event-withdrawn = Abandon
event-postponed = Reportée
event-bye = Exempt
event-played-short = J
event-won-short = G
event-difference-short = Diff
event-points-short = Pts

event-events = Concours et championnats
event-about = Organisez une soirée, une saison ou un championnat, avec de vraies cartes ou en ligne. Personne n'a besoin de compte.
event-front-link = Organiser un concours ou un championnat
event-yours = Vos concours
event-all-events = Tous vos concours
event-untitled = Un concours
event-you-organise = Organisateur
event-new = Nouveau concours
event-title = Titre
event-game = Jeu
event-entrants = Équipes
event-entrants-help = Une équipe par ligne. Vous pouvez les coller depuis un tableur ou une messagerie.
event-entrants-read =
    { $count ->
        [one] { $count } équipe
       *[other] { $count } équipes
    }
event-lines-skipped = Laissé de côté : { $lines }
event-draw-lots = Tirer au sort
event-draw-lots-help = Sinon, le premier tour suit l'ordre de votre liste.
event-format = Formule
event-swiss = Système suisse
event-swiss-help = À chaque tour se rencontrent des équipes qui ont les mêmes résultats, jamais deux fois les mêmes. Idéal pour une soirée.
event-league = Championnat
event-league-help = Tout le monde rencontre tout le monde, en une soirée ou sur une saison.
event-groups = Poules et phase finale
event-groups-help = Tous se rencontrent en petites poules, et les meilleurs passent à l'élimination directe.
event-duplicate = Duplicate
event-duplicate-help = En ligne seulement. Toutes les tables jouent les mêmes cartes, et chaque équipe est comparée à celles qui avaient les mêmes places.
event-rounds = Nombre de tours
event-automatic = Automatique
event-home-and-away = Aller et retour
event-start = Date du premier tour
event-days-apart = Jours entre deux tours
event-group-count = Nombre de poules
event-advance = Qualifiés par poule
event-minutes = Minutes par tour
event-minutes-help = Laissez vide pour jouer sans chronomètre.
event-cap = Plafond d'un score
event-cap-help = Avec 101, un score de 130 compte pour 101 au classement. Laissez vide pour ne pas plafonner.
event-legs = Manches par partie
event-legs-help = Sur la feuille de marque. S'il y en a plusieurs, le résultat est le nombre de manches gagnées par chaque camp.
event-penalties = Pénalités de championnat sur la feuille de marque
event-house-rules = Variantes et marque
event-make = Créer le concours
event-not-a-number = « { $label } » doit être un nombre entier, en chiffres.

event-loading = Chargement…
event-no-signal = Pas de connexion. Nouvel essai…
event-game-and-format = { $game } · { $format } · { $count } équipes
event-winners =
    { $count ->
        [one] Victoire : { $names }
       *[other] Victoire partagée : { $names }
    }
event-tables = Tables
event-standings = Classement
event-changes = Journal
event-more = Plus
event-round-number = Tour { $round }
event-round-of = Tour { $round } sur { $rounds }
event-round-table = Tour { $round }, table { $table }
event-table-number = Table { $table }
event-group-number = Poule { $group }
event-final = Finale
event-semi-finals = Demi-finales
event-quarter-finals = Quarts de finale
event-last =
    { $count ->
        [16] Huitièmes de finale
        [32] Seizièmes de finale
       *[other] Tableau de { $count }
    }
event-bracket = Phase finale
event-earlier-round = Tour précédent
event-later-round = Tour suivant
event-still-to-come = À venir
event-not-paired = Le premier tour n'est pas encore tiré.
event-waiting-for =
    { $count ->
        [one] { $count } résultat attendu
       *[other] { $count } résultats attendus
    }
event-has-bye = Exempt, ce qui vaut une victoire : { $name }
event-resting = Au repos à ce tour : { $names }
event-forfeit-mark = forfait
event-time-left = Temps restant
event-time-up = Terminé !
event-no-changes = Il ne s'est encore rien passé.
event-by-round = Tour par tour
event-ranked-by = On classe aux parties gagnées (une nulle vaut une demie), puis à la différence, puis aux points marqués.
event-ranked-duplicate = On gagne une partie en faisant mieux que ceux qui ont les mêmes places aux autres tables ; la différence dit de combien.
event-ranked-bye = Être exempt vaut une victoire, sans points.
event-ranked-cap = Un score compte pour { $cap } au plus.
event-ranked-advance =
    { $count ->
        [one] La première équipe de chaque poule est qualifiée.
       *[other] Les { $count } premières de chaque poule sont qualifiées.
    }
event-tap-for-why = Touchez un nom pour comprendre son rang.

event-where-do-i-sit = Où est ma table ?
event-who-are-you = Qui êtes-vous ?
event-not-us = Changer
event-find = Chercher un nom
event-none-found = Il n'y a personne à choisir.
event-against = Contre { $name }
event-your-bye = Vous êtes exempts à ce tour, ce qui vaut une victoire.
event-no-table = Vous ne jouez pas à ce tour.
event-your-place = Rang { $place } sur { $count }
event-next-match =
    { $home ->
        [true] Ensuite, au tour { $round } : vous recevez { $name }.
       *[false] Ensuite, au tour { $round } : vous allez chez { $name }.
    }
event-keep-score = Tenir la marque ici
event-type-result = Saisir le score final
event-correct-result = Corriger le résultat
event-play-online = Jouer cette partie en ligne
event-which-player = Quel joueur êtes-vous ?
event-result-is-in = Le résultat est enregistré. Il peut être corrigé jusqu'au tirage du tour suivant.
event-both-scores = Donnez les deux scores.
event-scores-in-legs = Donnez les manches gagnées par chaque camp.
event-change-sign = Plus ou moins, pour { $name }
event-save = Enregistrer

event-pair = Tirer le tour { $round }
event-enter = Saisir
event-clock-start = Lancer le chrono
event-clock-stop = Arrêter le chrono
event-clock-more = +{ $minutes } min
event-other-changes = Forfait, échange, etc.
event-clear = Effacer le résultat
event-open-sheet = Ouvrir la feuille de marque
event-table-link = Voir le lien de la table
event-link-of-table = Le lien de la table { $table }
event-link-of-table-help = Ses joueurs peuvent donner le résultat de la table jusqu'au tirage du tour suivant.
event-forfeits = Forfait : { $name }
event-both-forfeit = Forfait des deux équipes
event-swap = Échanger { $name }…
event-swap-with = Échanger { $name } avec
event-postpone = Reporter la partie
event-seat-together = Donner une table à { $first } et { $second }
event-add-table = Ajouter une table
event-add-entrants = Ajouter des équipes
event-add = Ajouter
event-name = Nom
event-withdraw = Retirer du concours
event-come-back = Remettre dans le concours
event-change-group = Changer de poule…
event-change-day = Changer la date
event-undo = Annuler le tour { $round }
event-undo-help = Ses résultats ne comptent plus, mais restent au journal. Deux équipes qui se retrouvent au nouveau tirage récupèrent leur résultat.
event-undo-duplicate-help = Ses résultats ne comptent plus, mais restent au journal. Au nouveau tirage, les cartes seront différentes.
event-settings = Réglages
event-delete = Supprimer le concours
event-delete-help = « { $title } » disparaîtra pour tous, avec ses résultats, ses feuilles de marque et ses tables en ligne. C'est définitif.

event-share = Partager le lien
event-public-link = Le lien pour tous
event-public-link-help = Il montre les tables et le classement, et ne permet de rien changer.
event-organiser-link = Le lien de l'organisateur
event-organiser-link-help = Il permet de tout changer. Gardez-en une copie, et ne le donnez qu'à un autre organisateur.
event-projector = Afficher sur grand écran
event-slips = Fiches de table
event-signed = Signature
event-scan = Scannez pour donner le résultat
event-print = Imprimer
event-back = Retour au concours
event-standings-csv = Télécharger le classement (CSV)
event-results-csv = Télécharger les résultats (CSV)
