don-explain-game = Esta pareja gana la cuenta del juego en { $now } de cada { $of } manos con { $played }, y en { $then } con { $best }.
