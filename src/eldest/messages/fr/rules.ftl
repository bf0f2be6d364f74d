# Une tâche suit « de » ou « doit » : elle commence donc par une consonne, et ne dit ni « votre » ni « son ».
rules-task-wait = patienter
rules-task-play = jouer une carte
rules-task-bid = faire une annonce
rules-task-trump = choisir l'atout
rules-task-double = contrer ou passer
rules-task-discard = faire l'écart

rules-your-turn = C'est à vous de { $task }.
rules-expected = C'est à vous de { $task } : { $moves }.
rules-expected-many = C'est à vous de { $task } : { $moves }… ou { $last }.

rules-not-now = Vous ne pouvez pas dire { $move } maintenant.
rules-not-a-move = { $move } n'est pas un coup de ce jeu ({ $game }).
rules-not-a-move-at-all = Un coup est un objet Move ou son texte, et non { $move }.
rules-match-over = La partie est finie : on ne peut plus jouer.
rules-nothing-to-undo = Il n'y a aucun coup à reprendre.
rules-no-such-deal = Aucune donne terminée ne porte le numéro { $number }.

rules-not-held = Vous n'avez pas cette carte : { $card }.
rules-not-held-play = Vous n'avez pas cette carte : { $card }. Vous pouvez jouer { $cards }.
rules-must-follow = Il faut fournir : vous avez { $cards }.
rules-must-follow-trumps = Il faut fournir à l'atout : vous avez { $cards }.
rules-must-follow-or-trump = Il faut fournir ou couper : vous avez { $cards }.
rules-must-trump = Faute de fournir, il faut couper : vous avez { $cards }.
rules-must-head = L'adversaire est maître, il faut donc monter : vous avez { $cards }.

rules-dealer-must-bid = Tous les autres ont passé, le donneur doit donc annoncer : de { $least } à { $top }.
rules-least-bid = L'enchère minimale est de { $least }.
rules-beat-the-bid = Il faut dépasser la dernière enchère, { $bid }, ou passer.
rules-equal-the-bid = Il faut égaler ou dépasser la dernière enchère, { $bid }, ou passer.
rules-name-a-suit-held = Il faut choisir une couleur de votre main, et vous n'avez pas { $suit_of }.
rules-keep-for-the-stock = Il faut garder { $card } : la pioche n'a plus assez de cartes pour compléter votre main.
rules-discard-down =
    Vous avez { $held } cartes, et devez n'en garder que { $keep ->
        [6] six
       *[other] { $keep }
    }.
