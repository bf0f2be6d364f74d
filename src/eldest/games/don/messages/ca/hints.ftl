don-explain-game = Aquesta parella guanya el recompte del joc en { $now } de cada { $of } mans amb { $played }, i en { $then } amb { $best }.
