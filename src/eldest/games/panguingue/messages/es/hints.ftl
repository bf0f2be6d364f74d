panguingue-hint-take = Puedes bajar { $card } enseguida, y quizá el mazo no te dé nada.
panguingue-hint-force = El siguiente jugador tendrá que bajar { $card } y soltar una carta suya.
panguingue-hint-matched = De tus { $held } cartas, { $matched } tienen otra del mismo valor con que ligar.
panguingue-hint-lone-rank = No tienes otra carta del mismo valor que { $card }.
panguingue-hint-out = Así cierras y ganas la mano.
panguingue-hint-collects =
    { $chips ->
        [one] Cobra { $chips } ficha.
       *[other] Cobra { $chips } fichas.
    }
panguingue-hint-melded = Habrás bajado { $laid } de las { $needed } cartas que necesitas.

panguingue-explain-out = Este jugador cierra primero en { $now } de cada { $of } manos con { $played }, y en { $then } con { $best }.
panguingue-explain-conditions = Los premios de este jugador suman { $now } fichas en promedio con { $played }, y { $then } con { $best }.
panguingue-explain-melded = Este jugador baja { $now } cartas en promedio con { $played }, y { $then } con { $best }.
panguingue-explain-loses = La mano sale más cara que retirarse en { $now } de cada { $of } manos con { $played }, y en { $then } con { $best }.
panguingue-explain-collects = Este jugador cobra algún premio en { $now } de cada { $of } manos con { $played }, y en { $then } con { $best }.
panguingue-explain-next-out = El siguiente jugador cierra primero en { $now } de cada { $of } manos con { $played }, y en { $then } con { $best }.
panguingue-explain-next-conditions = Los premios del siguiente jugador suman { $now } fichas en promedio con { $played }, y { $then } con { $best }.
