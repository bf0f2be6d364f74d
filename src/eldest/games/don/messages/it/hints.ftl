don-explain-game = Su { $of } mani, questa coppia vince il conto del Gioco in { $now } dopo { $played }, e in { $then } dopo { $best }.
