cli-no-such-language = La langue doit être { $codes }, et non { $typed }.
cli-option-form = Une option s'écrit CLÉ=VALEUR, comme { $example }, et non { $typed }.
cli-in-file = { $file } : { $reason }
cli-warning = attention : { $warning }

cli-game = Jeu
cli-players = Joueurs
cli-about = En bref
cli-learn-one = Apprenez-en un avec `eldest rules JEU`, et jouez-y avec `eldest play JEU`.

cli-total = Total
cli-other-side = L'autre camp

cli-you = Vous
cli-bot-names = Anne Bruno Chloé Denis Ève Fanny Guy Hugo Inès Jean Léa Marc Noé Odile Paul
cli-seat = Place { $seat }
cli-seats = Places { $seats }
cli-labelled = { $label } : { $value }
cli-score = Score
cli-nobody-scores = Personne ne marque.
cli-drawn = La partie est nulle.

cli-dealt-by = Donne { $deal }, distribuée par { $name }
cli-unfinished = La donne { $deal }, distribuée par { $name }, est inachevée.
cli-next-move = Le coup { $move } revient à { $name }.
cli-all-legal = Tous les coups sont réguliers.
cli-not-over = La partie n'est pas finie.

cli-no-such-deal = Il n'y a pas de donne { $deal } à analyser. Donnes jouées dans le relevé : { $deals }.
cli-nothing-to-review = Aucun choix n'a encore été fait : il n'y a rien à analyser.
cli-hands = mains
cli-deal = Donne { $deal }
cli-move = Coup
cli-player = Joueur
cli-played = Joué
cli-strong-bot = Robot fort
cli-cost = Coût
cli-the-same = le même
cli-cost-and-error = { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) } ± { NUMBER($error, minimumFractionDigits: 1, maximumFractionDigits: 1) }
cli-mistake = erreur
cli-too-close = trop serré pour trancher
cli-mistakes =
    { $mistakes ->
        [0] { $name } : aucune erreur sur { $choices } choix
        [one] { $name } : { $mistakes } erreur sur { $choices } choix, pour un coût de { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) }
       *[other] { $name } : { $mistakes } erreurs sur { $choices } choix, pour un coût de { NUMBER($cost, minimumFractionDigits: 1, maximumFractionDigits: 1) }
    }
cli-cost-explained = Un coût se compte en points par rapport aux autres camps, ± une erreur type.

cli-another-game = { $file } est une partie d'un autre jeu ({ $game }). Omettez le nom du jeu pour la reprendre.
cli-no-such-seat = Votre place doit aller de 0 à { $last } : { $seat } ne convient pas.
cli-order = Ordre du jeu : { $names }.
cli-partner = Vous faites équipe avec { $names }.
cli-type-help = Tapez aide pour voir les commandes.
cli-deal-of =
    { $deals ->
        [0] Donne { $deal }
       *[other] Donne { $deal } sur { $deals }
    }
cli-deal-over = Fin de la donne { $deal }.
cli-press-enter = Appuyez sur Entrée pour la donne suivante.
cli-bot-failed = Le robot de la place { $seat } a échoué. { $error }
cli-suggests = Le robot fort conseille { $move }
cli-nothing-to-undo = Vous n'avez aucun coup à reprendre.
cli-taken-back = Vous reprenez { $move }
cli-not-saved = La partie n'a pas pu être enregistrée. Voici son relevé :
cli-record-is-in = Le relevé est dans { $file }
cli-to-go-on = Partie enregistrée. Pour continuer : eldest play --resume { $file }
cli-saved-in = Partie enregistrée dans { $file }
cli-cannot-save = Impossible d'enregistrer dans { $file } : { $reason }.
cli-try-save = Essayez `enregistrer FICHIER`.
cli-backed-up = L'ancien contenu de { $file } est gardé dans { $backup }.

cli-your-turn = À vous :
cli-your-turn-to = À vous de { $task } :
cli-not-your-turn = Ce n'est pas votre tour.
cli-enter = (Entrée)
cli-any-card = n'importe quelle carte
cli-with-signals = { $cards }, sans rien dire ou avec { $signals }
cli-or = ou
cli-range = { $least } à { $most }
cli-type-a-move = Tapez un coup, ou aide.
cli-turn-over = Votre tour finit avant { $typed } : rien de cela n'a donc été joué.
cli-help =
    Tapez un coup : une carte (10♥, dix de cœur) ou des mots (annonce 8, atout cœur).
    Vous pouvez écarter ou montrer plusieurs cartes en une ligne : écarte 4♣ 2♣ 3♠.
    Si un seul coup est permis, Entrée le joue.

cli-command-help = aide
cli-command-moves = coups
    .does = lister les coups permis
cli-command-look = voir, score, main
    .does = revoir la table
cli-command-history = historique
    .does = revoir le début de cette donne
cli-command-hint = conseil
    .does = demander ce que ferait le robot fort
cli-command-undo = annuler
    .does = reprendre votre dernier coup
cli-command-rules = règles
    .does = lire les règles
cli-command-save = enregistrer
    .does = choisir le fichier (chaque coup est enregistré de toute façon)
cli-command-quit = quitter, q
    .does = partir, comme avec Ctrl-C ou Ctrl-D
cli-file = FICHIER

cli-to-target = (en { $target })
cli-bid = Contrat
cli-bid-of =
    { $bid ->
        [all] { $name }, tous les plis
       *[other] { $name }, { $bid }
    }
cli-bid-for-stake = { $name }, { $points } points, pour un enjeu de { $stake }
cli-all-bids = Enchères
cli-stakes = Enjeu
cli-carried = Report
cli-folded = Hors jeu
cli-trumps = Atout
cli-none = aucun
cli-turn-up = Retourne
cli-widow = Talon
cli-cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
cli-taken = Ramassé
cli-tricks =
    { $count ->
        [one] { $count } pli
       *[other] { $count } plis
    }
cli-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
cli-for-game = { $count } pour le Jeu
cli-trick = Pli
cli-in-trick =
    { $winning ->
        [true] { $name } { $card } (maître)
       *[false] { $name } { $card }
    }
cli-discard = Écart
cli-down-to = garder { $keep } cartes sur { $held }
cli-hand = Main

cli-turned-up = La retourne est { $card }
cli-scores = { $who } { $points } : { $item }
cli-deals =
    { $who } { $person ->
        [you] donnez
        [yours] donnez
        [several] donnent
       *[one] donne
    }
cli-wins =
    { $who } { $person ->
        [you] gagnez
        [yours] gagnez
        [several] gagnent
       *[one] gagne
    }.
cli-wins-match =
    { $who } { $person ->
        [you] gagnez
        [yours] gagnez
        [several] gagnent
       *[one] gagne
    } la partie.
cli-plays =
    { $who } { $person ->
        [you] jouez
        [yours] jouez
        [several] jouent
       *[one] joue
    } { $move }
cli-bids =
    { $who } { $person ->
        [you] annoncez
        [yours] annoncez
        [several] annoncent
       *[one] annonce
    } { $move }
cli-passes =
    { $who } { $person ->
        [you] passez
        [yours] passez
        [several] passent
       *[one] passe
    }
cli-shows =
    { $who } { $person ->
        [you] montrez
        [yours] montrez
        [several] montrent
       *[one] montre
    } { $move }
cli-discards =
    { $who } { $person ->
        [you] écartez
        [yours] écartez
        [several] écartent
       *[one] écarte
    } { $move }
cli-discards-unseen =
    { $who } { $person ->
        [you] écartez
        [yours] écartez
        [several] écartent
       *[one] écarte
    } { $count ->
        [one] une carte
       *[other] { $count } cartes
    } { $seen ->
        [0] face cachée
       *[other] face cachée, et { $move }
    }
cli-draws =
    { $who } { $person ->
        [you] tirez
        [yours] tirez
        [several] tirent
       *[one] tire
    } { $move }
cli-keeps =
    { $who } { $person ->
        [you] gardez
        [yours] gardez
        [several] gardent
       *[one] garde
    }
cli-is-done =
    { $who } { $person ->
        [you] avez
        [yours] avez
        [several] ont
       *[one] a
    } fini
cli-declares =
    { $who } { $person ->
        [you] déclarez
        [yours] déclarez
        [several] déclarent
       *[one] déclare
    }
cli-doubles =
    { $who } { $person ->
        [you] contrez
        [yours] contrez
        [several] contrent
       *[one] contre
    }
cli-folds =
    { $who } { $person ->
        [you] n'avez
        [yours] n'avez
        [several] n'ont
       *[one] n'a
    } plus d'atout
cli-says =
    { $who } { $person ->
        [you] dites
        [yours] dites
        [several] disent
       *[one] dit
    } « { $move } »
cli-names-trumps =
    { $who } { $person ->
        [you] choisissez
        [yours] choisissez
        [several] choisissent
       *[one] choisit
    } l'atout { $suit }
cli-names-no-trumps =
    { $who } { $person ->
        [you] jouez
        [yours] jouez
        [several] jouent
       *[one] joue
    } sans atout
cli-gets =
    { $who } { $person ->
        [you] recevez
        [yours] recevez
        [several] reçoivent
       *[one] reçoit
    } { $move }
cli-takes-trick =
    { $who } { $person ->
        [you] faites
        [yours] faites
        [several] font
       *[one] fait
    } le pli
cli-gets-unseen =
    { $who } { $person ->
        [you] recevez
        [yours] recevez
        [several] reçoivent
       *[one] reçoit
    } { $count ->
        [one] une carte
       *[other] { $count } cartes
    }
cli-holds =
    { $who } { $person ->
        [you] en avez
        [yours] en avez
        [several] en ont
       *[one] en a
    } { $count ->
        [0] zéro
       *[other] { $count }
    }
