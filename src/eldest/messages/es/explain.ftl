explain-this-move = esta jugada
explain-the-better-move = la jugada mejor
explain-card-lost = Los contrarios se llevan { $subject_the } en { $now } de cada { $of } manos con { $played }, y en { $then } con { $best }.
explain-named-lost = Los contrarios se llevan «{ $subject }» en { $now } de cada { $of } manos con { $played }, y en { $then } con { $best }.
explain-trick-won = Esta baza se gana en { $now } de cada { $of } manos con { $played }, y en { $then } con { $best }.
explain-bid-made = La apuesta se gana y se cumple en { $now } de cada { $of } manos con { $played }, y en { $then } con { $best }.
explain-set-back = Este equipo apuesta y no cumple en { $now } de cada { $of } manos con { $played }, y en { $then } con { $best }.
explain-their-bid-made = Un contrario cumple su apuesta en { $now } de cada { $of } manos con { $played }, y en { $then } con { $best }.
explain-match-lost = La partida se pierde en el acto en { $now } de cada { $of } manos con { $played }, y en { $then } con { $best }.
explain-points = Este equipo hace { $now } puntos en promedio con { $played }, y { $then } con { $best }.
explain-tricks = Este equipo hace { $now } bazas en promedio con { $played }, y { $then } con { $best }.

explain-punished = Tal como estaban las cartas, la jugada mejor también habría rendido más.
explain-got-away = Tal como estaban las cartas, daba igual. Pero el riesgo existía.
explain-lucky = Tal como estaban las cartas, esta jugada salió mejor. Fue suerte.

explain-no-such-deal = No hay mano { $deal } que repasar. Manos con jugadas en el registro: { $deals }.
explain-no-such-move = La mano { $deal } solo tiene { $moves } jugadas.
explain-no-such-seat = Los asientos van de 0 a { $last }, no { $seat }.
explain-deal-too-long = Esa mano es demasiado larga para repasarla aquí: el límite es de { NUMBER($most, useGrouping: "always") } jugadas.
