explain-this-move = questa mossa
explain-the-better-move = la mossa migliore
explain-card-lost = Su { $of } mani, gli avversari prendono { $subject_the } in { $now } dopo { $played }, e in { $then } dopo { $best }.
explain-named-lost = Su { $of } mani, «{ $subject }» va agli avversari in { $now } dopo { $played }, e in { $then } dopo { $best }.
explain-trick-won = Su { $of } mani, questa presa si vince in { $now } dopo { $played }, e in { $then } dopo { $best }.
explain-bid-made = Su { $of } mani, l'asta è vinta e la dichiarazione riesce in { $now } dopo { $played }, e in { $then } dopo { $best }.
explain-set-back = Su { $of } mani, si dichiara senza farcela in { $now } dopo { $played }, e in { $then } dopo { $best }.
explain-their-bid-made = Su { $of } mani, la dichiarazione di un avversario riesce in { $now } dopo { $played }, e in { $then } dopo { $best }.
explain-match-lost = Su { $of } mani, la partita è subito persa in { $now } dopo { $played }, e in { $then } dopo { $best }.
explain-points = In media si prendono { $now } punti dopo { $played }, e { $then } dopo { $best }.
explain-tricks = In media si fanno { $now } prese dopo { $played }, e { $then } dopo { $best }.

explain-punished = Anche per come stavano davvero le carte, la mossa migliore avrebbe reso di più.
explain-got-away = Per come stavano davvero le carte, non è cambiato nulla. Il rischio però c'era.
explain-lucky = Per come stavano davvero le carte, questa mossa ha reso di più. È stata fortuna.

explain-no-such-deal = Non c'è una mano { $deal } da analizzare. Mani con mosse nella trascrizione: { $deals }.
explain-no-such-move =
    La mano { $deal } ha solo { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }.
explain-no-such-seat = I posti vanno da 0 a { $last }: { $seat } non c'è.
explain-deal-too-long = Quella mano è troppo lunga per analizzarla qui: il limite è di { NUMBER($most, useGrouping: "always") } mosse.
