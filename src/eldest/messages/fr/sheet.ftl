sheet-title = Feuille de marque
sheet-page-title = { $game } : feuille de marque
sheet-lead = Pour jouer avec de vraies cartes. Dites ce qui s'est passé à chaque donne, et la feuille fait les comptes.
sheet-keep-score = Tenir la marque d'une vraie partie
sheet-new-sheet = Nouvelle feuille
sheet-loading = Chargement…
sheet-game = Jeu
sheet-start = Commencer la feuille
sheet-your-sheets = Vos feuilles
sheet-list-unsent =
    { $count ->
        [one] { $count } saisie à envoyer
       *[other] { $count } saisies à envoyer
    }
sheet-list-refused =
    { $count ->
        [one] { $count } saisie non envoyée : ouvrez la feuille pour la corriger
       *[other] { $count } saisies non envoyées : ouvrez la feuille pour les corriger
    }
sheet-forget-named = Oublier { $game }
sheet-forget-question = Oublier cette feuille ({ $game }) ?
sheet-forget-help = La feuille est conservée, mais il vous faudra le lien du marqueur pour la modifier.
sheet-forget-help-follower = La feuille est conservée, et son lien permet de la rouvrir.
sheet-forget-unsent =
    { $count ->
        [one] { $count } saisie n'a pas été envoyée, et serait perdue.
       *[other] { $count } saisies n'ont pas été envoyées, et seraient perdues.
    }
sheet-forget-it = L'oublier
sheet-forget-anyway = L'oublier quand même
sheet-open-it = L'ouvrir
sheet-delete = Supprimer la feuille
sheet-delete-question = Supprimer cette feuille ({ $game }) ?
sheet-delete-help = Elle disparaît pour tous. C'est définitif.
sheet-delete-it = Supprimer

sheet-heading = Noms et variantes
sheet-heading-help = Toute la feuille est recalculée après un changement.
sheet-names = Noms
sheet-player-number = Joueur { $number }
sheet-order-left = Dans l'ordre du jeu, qui tourne vers la gauche.
sheet-order-right = Dans l'ordre du jeu, qui tourne vers la droite.
sheet-partners-opposite = Les partenaires se font face : 1 avec 3, et 2 avec 4.
sheet-who-deals-first = Qui donne en premier ?
sheet-league-penalties = Pénalités de championnat
sheet-league-penalties-help = Une renonce, ou une carte jouée hors tour, coûte des points.
sheet-legs = Manches
sheet-legs-help = En combien de manches se joue la partie.
sheet-legs-in-figures = Donnez le nombre de manches en chiffres, de 1 à { $most }.
sheet-house-rules = Variantes
sheet-start-from-score = Partir d'un score
sheet-score-in-figures = Pour { $name }, le score de départ doit être un nombre entier, en chiffres.
sheet-same-name = Deux joueurs s'appellent { $name }. Ajoutez une initiale pour les distinguer.
sheet-bad-dealer = Le premier donneur est une place de 0 à { $last }.
sheet-bad-legs = Une partie compte de 1 à { $most } manches.
sheet-no-leagues = Les manches et les pénalités de championnat valent pour { $games }.
sheet-partners-one-score = { $names } font équipe, et n'ont donc qu'un score.
sheet-keeps-its-game = Une feuille garde son jeu et son nombre de joueurs. Pour en changer, commencez-en une autre.

sheet-opening = Ouverture de la feuille…
sheet-opens-with-signal = Pas de réseau. La feuille s'ouvrira dès son retour.
sheet-all-sheets = Toutes les feuilles
sheet-the-score = Le score
sheet-legs-won = Manches : { $count }
sheet-leg-of = Manche { $leg } sur { $legs }
sheet-deal-number = Donne { $number }
sheet-deal-of = Donne { $number } sur { $length }
sheet-deals-now = À { $name } de donner
sheet-game-is = Partie en { $target }
sheet-score-was = avant : { $score }
sheet-total-unknown = Pas de total avant l'envoi des saisies
sheet-total-with-unsent = Avec les saisies non envoyées
sheet-total-without-waiting = Sans les saisies en attente
sheet-ended-unconfirmed = Partie finie, dès l'envoi des saisies
sheet-offline = Sans réseau : saisies conservées
sheet-offline-follower = Sans réseau : peut-être pas à jour
sheet-offline-unsent =
    { $count ->
        [one] Sans réseau : { $count } saisie à envoyer
       *[other] Sans réseau : { $count } saisies à envoyer
    }
sheet-waiting-to-be-sent =
    { $count ->
        [one] { $count } saisie en attente d'envoi
       *[other] { $count } saisies en attente d'envoi
    }
sheet-last-entry = Dernière : { $entry }
sheet-following = Suivi en direct
sheet-wins =
    { $players ->
        [one] { $name } gagne
       *[other] { $name } gagnent
    }
sheet-wins-leg =
    { $players ->
        [one] { $name } gagne la manche { $leg }
       *[other] { $name } gagnent la manche { $leg }
    }
sheet-wins-by-legs =
    { $players ->
        [one] { $name } gagne
       *[other] { $name } gagnent
    } par { $won ->
        [one] { $won } manche
       *[other] { $won } manches
    } à { $lost }
sheet-finish-level = { $names } finissent à égalité
sheet-draw = Partie nulle : { $names } finissent à égalité
sheet-leg-is-drawn = La manche { $leg } est nulle
sheet-leg-unfinished = La manche { $leg } n'a pas de gagnant : la partie reste indécise. Corrigez ses saisies, ou ajoutez ce qui manque.
sheet-add-to-leg = Compléter la manche { $leg }
sheet-entries-not-counted =
    { $count ->
        [one] Depuis une correction, { $count } saisie ne peut plus compter.
       *[other] Depuis une correction, { $count } saisies ne peuvent plus compter.
    }
sheet-who-owes-whom = Qui doit quoi
sheet-owes = { $payer } doit à { $payee }
sheet-chips =
    { $count ->
        [one] { $count } jeton
       *[other] { $count } jetons
    }
sheet-all-square = Tout le monde est quitte.

sheet-score-a-deal = Marquer une donne
sheet-peg-for = Marquer pour { $name }
sheet-undo = Annuler
sheet-redo = Rétablir
sheet-play-again = Rejouer
sheet-rules = Règles
sheet-count-cards = Compter
sheet-share = Partager
sheet-share-title = Partager cette feuille
sheet-follow-link = Lien pour suivre en direct
sheet-follow-link-help = Il permet de lire la feuille, mais pas de la modifier.
sheet-follow-code = Le lien de suivi
sheet-scorer-link = Le lien du marqueur
sheet-scorer-link-help = Il permet de tenir la marque sur un autre téléphone.
sheet-download-csv = Télécharger en CSV

sheet-deal-by-deal = Donne par donne
sheet-nothing-scored = Rien n'est encore marqué.
sheet-not-sent-yet = À envoyer
sheet-dealt = { $name } a donné
sheet-leg-number = Manche { $leg }
sheet-leg-won-by = Manche { $leg } : gagnée par { $name }
sheet-leg-drawn = Manche { $leg } : nulle
sheet-leg-nobody-reached = Manche { $leg } : personne n'a atteint { $target }
sheet-leg-begins = Début de la manche { $leg }
sheet-correct-prefix = Corriger :
sheet-not-counted = Ne compte pas. { $reason }
sheet-entry-answers = { $title } : { $answers }
sheet-answer = { $question } { $answer }
sheet-the-rest = le reste
sheet-removing-entry = Retrait d'une saisie
sheet-entry = Saisie
sheet-share-of = { $name } { $number }
sheet-shares = { $shares }

sheet-save = Enregistrer
sheet-saving = Enregistrement…
sheet-save-anyway = Enregistrer quand même
sheet-same-as-last = Cette saisie est identique à la dernière, déjà enregistrée. La compter une seconde fois ?
sheet-not-saved = Non enregistré. { $reason }
sheet-leave-one-blank = { $total } en tout. Laissez une case vide : elle reçoit le reste.
sheet-from-to = De { $least } à { $most }.
sheet-type-the-cards = Taper les cartes
sheet-correct-entry = Corriger une saisie
sheet-correct-title = Corriger : { $title }
sheet-change-to = Remplacer par : { $title }
sheet-insert-before = Insérer avant : { $title }
sheet-insert-before-entry = Insérer avant « { $entry } »
sheet-remove-entry = Retirer cette saisie
sheet-tap-again = Touchez encore pour la retirer
sheet-form-deal = Donne
sheet-form-end-deal = Finir la donne
sheet-form-peg = Marquer
sheet-form-next-leg = Manche suivante
sheet-next-leg-dealer-help = Sauf choix de votre part, la donne tourne comme d'habitude.
sheet-points-scored = Points marqués
sheet-who-pegs = Qui marque ?
sheet-for-what = Pour quoi ?
sheet-pegged-to = { $counter } pour { $name }
sheet-already-pegged =
    { $count ->
        [1] { $counter } : déjà marqué dans cette donne.
       *[other] { $counter } : déjà marqué { $count } fois dans cette donne.
    }

sheet-question-needs-answer = { $question } Il faut une réponse.
sheet-answer-must-be-one-of = { $question } Il faut { $values }, et non { $given }.
sheet-needs-answer = { $label } : il faut une réponse.
sheet-must-be-one-of = { $label } : il faut { $values }, et non { $given }.
sheet-must-be-list = { $label } : il faut une liste de { $most } éléments au plus.
sheet-must-be-between = { $label } : il faut un nombre de { NUMBER($least, useGrouping: "always") } à { NUMBER($most, useGrouping: "always") }, et non { $given }.
sheet-must-be-numbers = { $label } : il faut une liste de { $count } nombres.
sheet-must-be-cards = { $label } : il faut une liste de cartes.
sheet-no-number-for = { $label } : il manque le nombre pour { $names }.
sheet-only-one-blank = Une seule case peut rester vide.
sheet-too-many = { $label } : le total fait { $given }, et une donne en compte { $total }. C'est { $count } de trop.
sheet-too-few = { $label } : le total fait { $given }, et une donne en compte { $total }. Il en manque { $count }.
sheet-no-such-field = Le formulaire { $form } n'a pas de champ { $field }.
sheet-no-such-form = Cette feuille n'a pas de formulaire { $form }.
sheet-match-already-won = La partie est déjà gagnée.
sheet-leg-already-won = La manche est déjà gagnée.
sheet-already-drawn = La dernière donne est jouée, et la partie est nulle.
sheet-all-legs-played = Les { $legs } manches sont jouées.
sheet-leg-not-won = La manche { $leg } n'est pas encore gagnée.
sheet-ends-its-deal = Cette saisie termine sa donne, qui se mêlerait à la suivante. Modifiez-la plutôt.
sheet-entry-removed = La saisie en question a été retirée.
sheet-overtaken = Quelqu'un a modifié la feuille depuis le début de cette saisie.
sheet-too-many-edits = Une feuille accepte { NUMBER($most, useGrouping: "always") } modifications. Commencez-en une autre à partir de ce score.
sheet-too-many-entries = Une feuille contient au plus { NUMBER($most, useGrouping: "always") } saisies. Commencez-en une autre à partir de ce score.
sheet-entry-too-long = Une saisie ne peut dépasser { NUMBER($most, useGrouping: "always") } caractères.
sheet-later-format = Cette feuille est au format { $format }, et cette version lit jusqu'au format { $most }.

sheet-not-accepted = Une saisie a été refusée
sheet-later-entries-wait =
    { $count ->
        [one] { $count } saisie plus récente est conservée, et attend celle-ci.
       *[other] { $count } saisies plus récentes sont conservées, et attendent celle-ci.
    }
sheet-correct-it = La corriger
sheet-try-again = Réessayer
sheet-discard-it = L'abandonner
sheet-discard-all =
    { $count ->
        [2] Abandonner les deux
       *[other] Abandonner les { $count }
    }
sheet-discard-question =
    { $count ->
        [one] Abandonner cette saisie ?
       *[other] Abandonner ces { $count } saisies ?
    }
sheet-discard-them = Les abandonner
sheet-and-more = et { $count } de plus
sheet-start-leg-anyway = Passer quand même à la manche suivante
sheet-start-leg-with-it = La mettre dans la manche suivante
sheet-overtaken-title = Est-ce déjà marqué ?
sheet-overtaken-theirs = Un autre marqueur vient de saisir :
sheet-overtaken-yours = Votre saisie ne compte pas encore : { $entry }
sheet-discard-mine = Abandonner la mienne
sheet-add-mine-too = Ajouter la mienne

sheet-csv-leg = Manche
sheet-csv-deal = Donne
sheet-csv-dealer = Donneur
sheet-csv-note = Remarque
sheet-csv-change = Points pour { $name }
sheet-csv-score = Total pour { $name }
sheet-csv-dealt-by = Donné par { $name }
sheet-csv-entry = { $title } : { $text }
sheet-csv-not-counted = Ne compte pas : { $reason }
sheet-csv-won-by = Gagné par { $names }
sheet-csv-draw = Égalité
