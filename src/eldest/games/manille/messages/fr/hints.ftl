manille-explain-won = Ce camp gagne la donne { $now } fois sur { $of } après { $played }, contre { $then } après { $best }.
manille-explain-won-doubled = Ce camp gagne une donne contrée { $now } fois sur { $of } après { $played }, contre { $then } après { $best }.
manille-explain-lost-doubled = Ce camp perd une donne contrée { $now } fois sur { $of } après { $played }, contre { $then } après { $best }.
