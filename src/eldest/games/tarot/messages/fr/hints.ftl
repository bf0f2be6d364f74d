tarot-hint-show = Les combinaisons marquent dès qu'on les montre, et vous gardez les cartes.

tarot-explain-ours = Les combinaisons du tas de ce camp valent en moyenne { $now } après { $played }, contre { $then } après { $best }.
tarot-explain-theirs = Les combinaisons du tas adverse valent en moyenne { $now } après { $played }, contre { $then } après { $best }.
