rules-task-wait = esperar
rules-task-play = jugar una carta
rules-task-bid = apostar
rules-task-trump = cantar triunfo
rules-task-double = doblar o pasar
rules-task-discard = descartar
rules-your-turn = Te toca { $task }.
rules-expected = Te toca { $task }: { $moves }.
rules-expected-many = Te toca { $task }: { $moves } … o { $last }.

rules-not-now = Ahora no puedes decir { $move }.
rules-not-a-move = { $move } no es una jugada de { $game }.
rules-not-a-move-at-all = Una jugada es un Move o su texto, no { $move }.
rules-match-over = La partida terminó, y ya no se puede jugar más.
rules-nothing-to-undo = No hay ninguna jugada que deshacer.
rules-no-such-deal = No hay ninguna mano terminada con el número { $number }.

rules-not-held = No tienes { $card }.
rules-not-held-play = No tienes { $card }. Puedes jugar { $cards }.
rules-must-follow = Debes asistir al palo: tienes { $cards }.
rules-must-follow-trumps = Salieron de triunfo y debes asistir: tienes { $cards }.
rules-must-follow-or-trump = Debes asistir al palo o jugar triunfo: tienes { $cards }.
rules-must-trump = No puedes asistir, así que debes fallar con triunfo: tienes { $cards }.
rules-must-head = Va ganando un contrario, y debes matar si puedes: tienes { $cards }.

rules-dealer-must-bid = Todos los demás pasaron, y quien reparte debe apostar: entre { $least } y { $top }.
rules-least-bid = La apuesta mínima es { $least }.
rules-beat-the-bid = Debes superar la última apuesta, { $bid }, o pasar.
rules-equal-the-bid = Debes igualar o superar la última apuesta, { $bid }, o pasar.
rules-name-a-suit-held = Debes cantar un palo que tengas, y no tienes { $suit }.
rules-keep-for-the-stock = Debes quedarte con { $card }: en el mazo no hay bastantes cartas para completar las tuyas.
rules-discard-down = Tienes { $held } cartas, y debes descartar hasta quedarte con { $keep }.
