ohhell-hint-contract = Apostaste { $bid } y llevas { $won }.

ohhell-explain-over = Se hacen más bazas de las apostadas en { $now } de cada { $of } manos con { $played }, y en { $then } con { $best }.
ohhell-explain-under = No se llega a la apuesta en { $now } de cada { $of } manos con { $played }, y en { $then } con { $best }.
ohhell-explain-others = En promedio, { $now } de los demás cumplen su apuesta con { $played }, y { $then } con { $best }.
