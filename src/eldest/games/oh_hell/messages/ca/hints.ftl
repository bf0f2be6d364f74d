ohhell-hint-contract = N'has apostat { $bid } i en portes { $won }.

ohhell-explain-over = Es fan més bases de les apostades en { $now } de cada { $of } mans amb { $played }, i en { $then } amb { $best }.
ohhell-explain-under = No s'arriba a l'aposta en { $now } de cada { $of } mans amb { $played }, i en { $then } amb { $best }.
ohhell-explain-others = De mitjana, { $now } dels altres compleixen l'aposta amb { $played }, i { $then } amb { $best }.
