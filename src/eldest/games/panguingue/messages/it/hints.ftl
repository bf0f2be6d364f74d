panguingue-hint-take = Puoi calare subito { $card }, e il tallone potrebbe non darti nulla.
panguingue-hint-force = Il prossimo giocatore dovrà calare { $card } e privarsi di una carta che ha in mano.
panguingue-hint-matched = Delle tue { $held } carte, { $matched } ne hanno un'altra dello stesso valore su cui costruire.
panguingue-hint-lone-rank = { CAPITAL($card) } è l'unica carta di quel valore che hai in mano.
panguingue-hint-out = Così chiudi, e vinci la mano.
panguingue-hint-collects =
    Incassi { $chips ->
        [one] { $chips } gettone
       *[other] { $chips } gettoni
    }.
panguingue-hint-melded = Avrai calato { $laid } delle { $needed } carte che ti servono.

panguingue-explain-out = Su { $of } mani, questo giocatore chiude per primo in { $now } dopo { $played }, e in { $then } dopo { $best }.
panguingue-explain-conditions = In media le condizioni di questo giocatore valgono { $now } gettoni dopo { $played }, e { $then } dopo { $best }.
panguingue-explain-melded = In media questo giocatore cala { $now } carte dopo { $played }, e { $then } dopo { $best }.
panguingue-explain-loses = Su { $of } mani, giocare costa più che lasciare in { $now } dopo { $played }, e in { $then } dopo { $best }.
panguingue-explain-collects = Su { $of } mani, questo giocatore incassa per una condizione in { $now } dopo { $played }, e in { $then } dopo { $best }.
panguingue-explain-next-out = Su { $of } mani, il prossimo giocatore chiude per primo in { $now } dopo { $played }, e in { $then } dopo { $best }.
panguingue-explain-next-conditions = In media le condizioni del prossimo giocatore valgono { $now } gettoni dopo { $played }, e { $then } dopo { $best }.
