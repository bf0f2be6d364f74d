explain-this-move = aquesta jugada
explain-the-better-move = la jugada millor
explain-card-lost = Els contraris s'enduen { $subject_the } en { $now } de cada { $of } mans amb { $played }, i en { $then } amb { $best }.
explain-named-lost = Els contraris s'enduen «{ $subject }» en { $now } de cada { $of } mans amb { $played }, i en { $then } amb { $best }.
explain-trick-won = Aquesta basa es guanya en { $now } de cada { $of } mans amb { $played }, i en { $then } amb { $best }.
explain-bid-made = L'aposta es guanya i es compleix en { $now } de cada { $of } mans amb { $played }, i en { $then } amb { $best }.
explain-set-back = Aquest equip aposta i no compleix en { $now } de cada { $of } mans amb { $played }, i en { $then } amb { $best }.
explain-their-bid-made = Un contrari compleix l'aposta en { $now } de cada { $of } mans amb { $played }, i en { $then } amb { $best }.
explain-match-lost = La partida es perd de seguida en { $now } de cada { $of } mans amb { $played }, i en { $then } amb { $best }.
explain-points = Aquest equip fa { $now } punts de mitjana amb { $played }, i { $then } amb { $best }.
explain-tricks = Aquest equip fa { $now } bases de mitjana amb { $played }, i { $then } amb { $best }.

explain-punished = Tal com estaven les cartes, la jugada millor també hi hauria sortit guanyant.
explain-got-away = Tal com estaven les cartes, tant era. Però el risc hi era.
explain-lucky = Tal com estaven les cartes, aquesta jugada ha sortit més bé. Ha estat sort.

explain-no-such-deal = No hi ha cap mà { $deal } per repassar. Mans amb jugades al registre: { $deals }.
explain-no-such-move = La mà { $deal } només té { $moves } jugades.
explain-no-such-seat = Els llocs van de 0 a { $last }, no { $seat }.
explain-deal-too-long = Aquesta mà és massa llarga per repassar-la aquí: el límit és de { NUMBER($most, useGrouping: "always") } jugades.
