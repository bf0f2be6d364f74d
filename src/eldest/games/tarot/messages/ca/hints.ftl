tarot-hint-show = Les combinacions puntuen tan bon punt es mostren, i et quedes les cartes.

tarot-explain-ours = La pila d'aquesta parella té { $now } punts de combinacions de mitjana amb { $played }, i { $then } amb { $best }.
tarot-explain-theirs = La pila dels contraris té { $now } punts de combinacions de mitjana amb { $played }, i { $then } amb { $best }.
