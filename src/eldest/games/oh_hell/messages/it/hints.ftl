ohhell-hint-contract =
    Hai dichiarato { $bid ->
        [one] { $bid } presa
       *[other] { $bid } prese
    } e ne hai fatte { $won }.

ohhell-explain-over = Su { $of } mani, la dichiarazione viene superata in { $now } dopo { $played }, e in { $then } dopo { $best }.
ohhell-explain-under = Su { $of } mani, la dichiarazione non viene raggiunta in { $now } dopo { $played }, e in { $then } dopo { $best }.
ohhell-explain-others = In media, gli avversari che centrano la dichiarazione sono { $now } dopo { $played }, e { $then } dopo { $best }.
