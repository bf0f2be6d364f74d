tarot-hint-show = Le combinazioni si segnano appena le mostri, e le carte restano a te.

tarot-explain-ours = In media le prese di questa coppia hanno { $now } punti di combinazioni dopo { $played }, e { $then } dopo { $best }.
tarot-explain-theirs = In media le prese degli avversari hanno { $now } punti di combinazioni dopo { $played }, e { $then } dopo { $best }.
