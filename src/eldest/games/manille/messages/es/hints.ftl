manille-explain-won = Esta pareja gana { $now } de cada { $of } manos con { $played }, y { $then } con { $best }.
manille-explain-won-doubled = Esta pareja gana una mano doblada { $now } de cada { $of } veces con { $played }, y { $then } con { $best }.
manille-explain-lost-doubled = Esta pareja pierde una mano doblada { $now } de cada { $of } veces con { $played }, y { $then } con { $best }.
