don-explain-game = Ce camp remporte le Jeu { $now } fois sur { $of } après { $played }, contre { $then } après { $best }.
