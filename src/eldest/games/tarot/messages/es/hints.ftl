tarot-hint-show = Las combinaciones puntúan en cuanto se muestran, y te quedas con las cartas.

tarot-explain-ours = El montón de esta pareja tiene { $now } puntos de combinaciones en promedio con { $played }, y { $then } con { $best }.
tarot-explain-theirs = El montón de los contrarios tiene { $now } puntos de combinaciones en promedio con { $played }, y { $then } con { $best }.
