rules-task-wait = esperar
rules-task-play = jugar una carta
rules-task-bid = apostar
rules-task-trump = cantar trumfo
rules-task-double = doblar o passar
rules-task-discard = descartar
rules-your-turn = Et toca { $task }.
rules-expected = Et toca { $task }: { $moves }.
rules-expected-many = Et toca { $task }: { $moves } … o { $last }.

rules-not-now = Ara no pots dir { $move }.
rules-not-a-move = { $move } no és cap jugada d'aquest joc ({ $game }).
rules-not-a-move-at-all = Una jugada és un Move o el seu text, no { $move }.
rules-match-over = La partida s'ha acabat, i ja no es pot jugar més.
rules-nothing-to-undo = No hi ha cap jugada per desfer.
rules-no-such-deal = No hi ha cap mà acabada amb el número { $number }.

rules-not-held = No tens { $card }.
rules-not-held-play = No tens { $card }. Pots jugar { $cards }.
rules-must-follow = Has de servir el pal: tens { $cards }.
rules-must-follow-trumps = Han sortit de trumfo i has de servir: tens { $cards }.
rules-must-follow-or-trump = Has de servir o jugar trumfo: tens { $cards }.
rules-must-trump = No pots servir, i has de fallar: tens { $cards }.
rules-must-head = Guanya un contrari, i has de matar si pots: tens { $cards }.

rules-dealer-must-bid = Tots els altres han passat, i qui reparteix ha d'apostar: entre { $least } i { $top }.
rules-least-bid = L'aposta mínima és { $least }.
rules-beat-the-bid = Has de superar l'última aposta, { $bid }, o passar.
rules-equal-the-bid = Has d'igualar o superar l'última aposta, { $bid }, o passar.
rules-name-a-suit-held = Has de cantar un pal que tinguis, i no tens { $suit }.
rules-keep-for-the-stock = T'has de quedar { $card }: al munt no hi ha prou cartes per completar les teves.
rules-discard-down = Tens { $held } cartes, i n'has de descartar fins a quedar-te'n { $keep }.
